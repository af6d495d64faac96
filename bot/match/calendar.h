/* Dates on a group's own clock, or in UTC if it has chosen no time zone. */
#pragma once

#include "storage/chats.h"

typedef struct {
    int year;
    int month;
    int day;
} Day;

Day calendar_day(const Chat *chat, Instant instant);

/* 202603 */
int calendar_month(const Chat *chat, Instant instant);

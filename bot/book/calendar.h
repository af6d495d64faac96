/* Dates on a group's own clock, or in UTC if it has chosen no time zone. */
#pragma once

#include <glib.h>

#include "storage/book/entry.h"
#include "storage/chats.h"

typedef struct {
    int year;
    int month;
    int day;
    int hour;
    int minute;
} Day;

Day calendar_day(const Chat *chat, Instant instant);

/* A date is a number such as 20260316, and a month one such as 202603. */
int calendar_date(const Chat *chat, Instant instant);
int calendar_month(const Chat *chat, Instant instant);

/* Days since before 1 January of the year 1, or 0 if there is no such date. */
int calendar_day_number(int date);

/* So many days later, or with fewer than none earlier. The date must be a real one. */
int calendar_add_days(int date, int days);

/* 0 if there is no such day. */
Instant calendar_noon(const Chat *chat, int date);
Instant calendar_time(const Chat *chat, int date, int minute);

/* Whether it is a real day, up to today. */
bool calendar_is_past(const Chat *chat, int date, Instant now);

/* For a match of which only the day is known. */
void calendar_set_date(const Chat *chat, Entry *entry, int date, Instant now);

/* The caller frees it. While it is held, the functions above need not read it from the disk. */
GTimeZone *calendar_zone(const Chat *chat);

/* Dates on a group's own clock, or in UTC if it has chosen no time zone. */
#pragma once

#include "bot/text/catalogue.h"
#include "bot/text/phrase.h"
#include "storage/chats.h"

/* 202603 */
int calendar_month(const Chat *chat, Instant instant);

/* "16 March 2026" */
Phrase calendar_date(const Chat *chat, Instant instant, const Language *language);

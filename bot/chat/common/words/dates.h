/* Dates in people's words, on a group's clock. */
#pragma once

#include "bot/text/catalogue.h"
#include "bot/text/phrase.h"
#include "storage/chats.h"

/* "16 March 2026" */
Phrase date_in_words(const Chat *chat, Instant instant, const Language *language);

/* With the time of day, which an app shows on its reader's own clock. */
Phrase date_and_time_in_words(const Chat *chat, Instant instant, const Language *language);

/* "March 2026", for 202603. */
Phrase month_in_words(int month, const Language *language);

/* From 1 for January. */
const char *month_name(int month, const Language *language);

/* "2 April 2024 to 20 January 2025", or just one date. */
Phrase dates_in_words(const Chat *chat, Instant first, Instant last, const Language *language);

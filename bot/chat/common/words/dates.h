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

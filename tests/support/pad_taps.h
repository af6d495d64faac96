/* Keeping a pad in GROUP. Each step takes a few seconds, as a person does. */
#pragma once

#include "tests/support/book_taps.h"

#define USUAL_SIDES "/pad Amina & Lina vs Karim & Yacine 100"

/* Amina, Karim, Lina, Yacine and Samir become members. */
void pad_gather(Family *family);

/* Amina types it. The second gives the bot's words in reply, or "" if it posted no note. */
void pad_type(Family *family, const char *text);
const char *pad_reply(Family *family, const char *text);

/* Gathers the family, and types. */
void pad_start(Family *family, const char *text);

/* Types a line, and takes each name that is asked about for a new guest's. */
void pad_type_with_guests(Family *family, int64_t user, int64_t chat, const char *text);

/* The newest pad's message, open or ended, or NULL; and its text. */
Message *pad_message(const Family *family);
const char *pad_text(const Family *family);

/* Taps its buttons with these labels in turn, as in "🔴/2/3/Add". Gives the last answer. */
Answer pad_tap(Family *family, int64_t user, const char *labels);

/* The page that Lina reaches from a new /score by these buttons. */
const char *pad_book_page(Family *family, const char *labels);

const char *pad_bulletin(const Family *family);
int64_t pad_count(Family *family, const char *query);
int64_t pad_guests(Family *family);

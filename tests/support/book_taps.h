/* Using a family's score book. */
#pragma once

#include "bot/chat/book/tally_page.h"
#include "tests/support/book.h"
#include "tests/support/family.h"

/* Makes the user a member of the chat. 0 gives THE_ROBOT. */
PersonId book_member(Family *family, int64_t chat, int64_t user);

/* Stores a finished match, played at random, among the first `seats` of these users. */
Game book_add_among(Family *family, int64_t chat, const char *rules, int seats,
                    const int64_t users[]);

/* The same for Amina and those after her. */
Game book_add(Family *family, int64_t chat, const char *rules, int seats);

/* The text of the chat's newest menu. */
const char *book_page(const Family *family, int64_t chat);

/* Sends any button's data from that menu, as an altered app could. Opens /score if need be. */
Answer book_tap(Family *family, int64_t user, int64_t chat, Action action);

/* Taps the buttons with these labels in turn, as in "Teams/This month". Gives the last answer. */
Answer book_press(Family *family, int64_t user, int64_t chat, const char *labels);

/* Opens the form for a match played in person, then does the same. */
Answer book_write_down(Family *family, int64_t user, int64_t chat, const char *labels);

/* What a new /score shows. */
const char *book_score(Family *family, int64_t chat);

int book_length(Family *family, int64_t chat);

/* The score book in people's words. */
#pragma once

#include "bot/chat/common/roster.h"
#include "storage/entries.h"

/* Whose book is being read, and in what language. */
typedef struct {
    Db *db;
    const Chat *chat;
    const Language *language;
} BookReader;

/* From a Canvas or a Request. */
#define READER(from) ((BookReader){(from)->db, &(from)->chat, (from)->language})

const char *words_book(Book book, const Language *language);

/* "Partners · played in person" */
Phrase words_real_table(Book book, const Language *language);

/* Isolated, and numbered if someone in the chat bore the name first. The id must come from this
 * chat's own book or members, never straight from a button. */
Phrase words_member(BookReader reader, PersonId member);
Phrase words_team(BookReader reader, Book book, Team team);

/* "3–1", with the wins where the language begins to read. */
Phrase words_won_lost(int won, int lost, const Language *language);

/* A line for each side, with a cup for the winners and the scores if there are any. */
Phrase words_entry_sides(BookReader reader, const Entry *entry);

/* "3 wins in a row"; empty for a streak shorter than two. */
Phrase words_streak(int streak, const Language *language);

Phrase words_points(int points, const Language *language);

/* "16 March 2026" */
Phrase words_date(const Chat *chat, Instant instant, const Language *language);

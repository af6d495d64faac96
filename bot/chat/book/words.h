/* The score book in people's words. */
#pragma once

#include "bot/chat/common/words/roster.h"
#include "storage/book/entries.h"

const char *words_book(Book book, const Language *language);

/* "Partners · played in person" */
Phrase words_real_table(Book book, const Language *language);

/* Isolated. The id must come from this chat's own book or members, never straight from a button. */
Phrase words_member(Audience audience, PersonId member);
Phrase words_team(Audience audience, Book book, Team team);

/* "3–1", with the wins where the language begins to read. */
Phrase words_won_lost(int won, int lost, const Language *language);

/* A line for each side, with a cup for the winners and the scores if there are any. The caller
 * frees it: eight long names would not fit a Phrase. */
char *words_entry_sides(Audience audience, const Entry *entry);

/* "3 wins in a row"; empty for a shorter streak, and for losses, which nobody wants told. */
Phrase words_streak(int streak, const Language *language);

Phrase words_points(int points, const Language *language);
Phrase words_matches(int matches, const Language *language);
Phrase words_comeback(int points, const Language *language);

/* "All time", "2025", "March 2026", or a season's name. */
Phrase words_period(Audience audience, int period);

/* Those who come first together in an array of Career; empty if nobody has won. */
Phrase words_leaders(Audience audience, const GArray *careers);

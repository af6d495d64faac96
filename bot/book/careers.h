/* Each person's results, summed over the teams that they played in. */
#pragma once

#include "storage/book/history.h"
#include "storage/book/tallies.h"

typedef struct {
    PersonId person;
    int won;
    int lost;
} Career;

/* Most wins first, and then fewest losses, in an array that the caller frees. Robots and nameless
 * guests have none. */
GArray *careers_of(Db *db, Ledger ledger);

/* The same in every game, from the entries themselves: for a short time. */
GArray *careers_within(Db *db, ChatId chat, TimeSpan span);

/* How many of those come first together: a period's champions. None if nobody has won. */
guint careers_count_leaders(const GArray *careers);

/* Those that had a winner. */
int careers_count_matches(Db *db, Ledger ledger);

/* The few teams that play most of a book's matches, most wins first, in an array of Tally that the
 * caller frees. It is empty if partners change too much for that. */
GArray *careers_regular_teams(Db *db, Ledger ledger);

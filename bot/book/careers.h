/* Each person's results, summed over the teams that they played in. */
#pragma once

#include "storage/book/tallies.h"

typedef struct {
    PersonId partner;
    int won;
    int lost;
} Partnership;

typedef struct {
    PersonId person;
    int won;
    int lost;
    Partnership best; /* with no wins in a game without pairs, or until they have won */
} Career;

/* Most wins first, in an array that the caller frees. Robots and nameless guests have none. */
GArray *careers_of(Db *db, Ledger ledger);

/* A tournament's table: wins, then the difference of points. */
#pragma once

#include "storage/match/tournaments.h"

/* Of one entrant, or with fixed partners of a pair. */
typedef struct {
    int entrant; /* of a pair, the first */
    int place;   /* from 1; equals share one */
    int won;
    int lost;
    int difference;
    bool dropped_out; /* of a pair, both; they come last */
} Standing;

typedef struct {
    Standing rows[MAX_ENTRANTS];
    int count;
} Standings;

Standings standings_of(const Tournament *tournament);

/* How many entrants share a row. */
static inline int standings_row_size(const Tournament *tournament)
{
    return tournament->partnering == PARTNERS_FIXED ? 2 : 1;
}

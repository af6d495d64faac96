/* Who plays with whom, and against whom, in a tournament. */
#pragma once

#include "core/games.h"

enum { FEWEST_ENTRANTS = 4, MAX_ENTRANTS = 12, MAX_FIXTURES = 33, NO_ENTRANT = -1 };

/* Stored by number. */
typedef enum {
    PARTNERS_ROTATE, /* with 4n or 4n+1 people, everyone partners everyone once */
    PARTNERS_FIXED,  /* 0 and 1 are a pair, then 2 and 3; each pair meets each other once */
} Partnering;

typedef struct {
    int entrants[MAX_SEATS]; /* by seat; NO_ENTRANT partners the odd one out of fixed pairs */
} Pairing;

typedef struct {
    Pairing pairings[MAX_FIXTURES]; /* round by round */
    int count;
} Schedule;

/* Empty for too few or too many. */
Schedule schedule_for(int entrants, Partnering partnering);

/* Everyone plays equally often. */
int schedule_matches_each(const Schedule *schedule);

/* NO_SEAT if the entrant does not play in it. */
Seat pairing_seat_of(const Pairing *pairing, int entrant);

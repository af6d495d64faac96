/* Who wins a round, and how many points. */
#pragma once

#include "core/rules.h"
#include "core/tile.h"

/* Stored by number: add new values at the end. */
typedef enum {
    ENDING_NONE,        /* still being played */
    ENDING_OUT,         /* someone played their last tile */
    ENDING_BLOCKED,     /* nobody could play, and one side was lightest */
    ENDING_VOID,        /* nobody could play, and opponents tied: ma7roga */
    ENDING_STOCK_EMPTY, /* someone had to draw, and there was nothing left */
    ENDING_ANNULLED,    /* its record was damaged */
    ENDING_TARGET,      /* a side reached the target in mid-round, so no pips are counted */
} Ending;

typedef struct {
    Ending ending;
    Side side;  /* the winners, or NO_SIDE */
    Seat seat;  /* who went out or reached the target, or the lighter winner; or NO_SEAT */
    int points; /* for the pips, and a capicua; not those scored in play */
} Outcome;

static inline Outcome outcome_without_winner(Ending ending)
{
    return (Outcome){ending, NO_SIDE, NO_SEAT, 0};
}

/* Whether the pips left at this seat go into the winners' score. */
static inline bool outcome_counts(const Rules *rules, Side winners, Seat seat)
{
    return rules->count == COUNT_ALL || rules_side_of(rules, seat) != winners;
}

/* The outcome of a round that has stopped with these hands: one is empty, or the line is blocked.
 */
Outcome outcome_of(const Rules *rules, int seats, const TileSet hands[]);

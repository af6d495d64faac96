/* A sure win, counted out turn by turn so that a person can follow it. */
#pragma once

#include "core/cpu/knowledge.h"

/* She plays four times at most. */
enum { MAX_PLAN_TURNS = 3 * MAX_SEATS + 1 };

typedef struct {
    /* From her move on, seat after seat, in the cases where the round is not yet over. Another
     * seat's are all that it can do. Her own are in order: she plays the first that fits. */
    Options turns[MAX_PLAN_TURNS];
    /* All that another seat can hold, where it must pass but its passes do not show why. */
    TileSet left_with[MAX_PLAN_TURNS];
    int length;
    bool may_be_over[MAX_PLAN_TURNS + 1]; /* after this many turns */
    bool goes_out[MAX_SEATS];
    bool ends_blocked;
    TileSet worst_kept; /* over those blocks, the heaviest that her side's lighter hand can be */
    TileSet best_faced; /* and the lightest hand of the other side */
} Plan;

/* Too many moves to list. */
static inline bool plan_is_wide(const Options *turn)
{
    return turn->count > 3;
}

/* For a move of the seat on turn. False unless it is sure to win, in a way that is short to tell.
 * No tile is named at two of her turns. And either no turn is wide, or she keeps an end to herself
 * and her own moves are always the same. */
bool plan_make(const Round *round, Move move, Plan *plan);

/* How the fast model's players pick a move, seeing only the board and their own hand. */
#pragma once

#include "core/cpu/fast/reranker.h"
#include "core/cpu/policy.h"

/* What the skilled style goes by. */
typedef struct {
    const FastNetwork *network;
    const Reranker *reranker;  /* or NULL */
    const TileOdds *tile_odds; /* for the reranker */
    int reach; /* if not 0, it never plays a move that the network rates this far behind */
} FastPolicy;

/* How the skilled or the hasty style rates each move of the seat on turn. `reach` must be 0. */
void fast_policy_score(const FastPolicy *policy, Style style, const Board *board, TileSet tiles,
                       const MoveList *choices, int scores[]);

/* The move of the seat on turn, which must have one. */
Move fast_policy_move(const FastPolicy *policy, Style style, const Board *board, const Hand *hand,
                      Rng *rng);

/* An imagined round, played quickly to its end by players who each see only their own hand. */
#pragma once

#include "core/cpu/fast/policy.h"

typedef struct {
    const Rules *rules;
    const FastNetwork *network;
    const Reranker *reranker; /* or NULL; with it, `tile_odds` is kept up */
    TileOdds tile_odds;
    int reach; /* as in FastPolicy */
    Board board;
    Hand hands[MAX_SEATS];
    Tile stock[MAX_STOCK]; /* the next tile to be drawn is the last */
    Style styles[MAX_SEATS];
    Rng rng;
} FastRollout;

/* `deal` holds the hands as they are now, and what is left of the stock. Every seat is skilled.
 * The rules and the network are borrowed. */
FastRollout fast_rollout_new(const Rules *rules, const FastNetwork *network, const Board *board,
                             const Deal *deal);

/* Gives the skilled seats of a partnership round the reranker, and the tile odds so far.
 * Set the styles first: only a skilled player's moves are taken to tell anything. */
void fast_rollout_rerank(FastRollout *rollout, const Reranker *reranker, const TileOdds *tile_odds);

/* What the seat on turn would play, in its style. */
Move fast_rollout_move(FastRollout *rollout);

/* Plays a legal move, then passes or draws for those who cannot play. As with round_play(), the
 * ending is ENDING_NONE while the round goes on. */
Outcome fast_rollout_step(FastRollout *rollout, Move move);

/* How the round would end after this move. */
Outcome fast_rollout_finish(const FastRollout *start, Move move);

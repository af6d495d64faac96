/* An imagined round, played quickly to its end by players who each see only their own hand. */
#pragma once

#include "core/cpu/style.h"

typedef struct {
    const Rules *rules;
    const Network *network;
    const Insight *insight; /* or NULL; with it, `suspicion` is kept up */
    Suspicion suspicion;
    int reach; /* as in Skill */
    Board board;
    Hand hands[MAX_SEATS];
    Tile stock[MAX_STOCK]; /* the next tile to be drawn is the last */
    Style styles[MAX_SEATS];
    Rng rng;
} Playout;

/* `deal` holds the hands as they are now, and what is left of the stock. Every seat is skilled.
 * The rules and the network are borrowed. */
Playout playout_new(const Rules *rules, const Network *network, const Board *board,
                    const Deal *deal);

/* Gives the skilled seats of a partnership round the second network, and what is suspected so far.
 * Set the styles first: only a skilled player's moves are taken to tell anything. */
void playout_suspect(Playout *playout, const Insight *insight, const Suspicion *suspicion);

/* What the seat on turn would play, in its style. */
Move playout_move(Playout *playout);

/* Plays a legal move, then passes or draws for those who cannot play. As with round_play(), the
 * ending is ENDING_NONE while the round goes on. */
Outcome playout_step(Playout *playout, Move move);

/* How the round would end after this move. */
Outcome playout_finish(const Playout *start, Move move);

/* Who seems to hold what in a partnership round, judged at a glance from the moves so far. It is
 * rougher than a Belief, and quick enough for the players of an imagined round to keep one. */
#pragma once

#include "core/cpu/tells.h"

/* The sums of the tells that each seat has given, all zeroes at first. They come of public moves
 * alone, so one Suspicion serves the whole table. */
typedef struct {
    int16_t leanings[MAX_SEATS][TILE_COUNT];
} Suspicion;

/* A number for each seat in the order of play, from the one on turn. */
typedef float BySeat __attribute__((vector_size(MAX_SEATS * sizeof(float))));

enum { OWN, NEXT, PARTNER, PREVIOUS };

/* What the seat on turn makes of the tiles that it cannot see. Its own share of them is nil. */
typedef struct {
    BySeat holds[TILE_COUNT];  /* the chance of each unseen tile; the others are not set */
    BySeat length[SUIT_COUNT]; /* how many of a suit to expect */
    BySeat lacks[SUIT_COUNT];  /* the chance of having none */
    BySeat pips;
    BySeat sizes;
} Guess;

/* The board is as it was before the move. */
static inline void suspicion_follow(Suspicion *suspicion, const Tells *tells, const Board *board,
                                    Move move)
{
    tells_add(tells, board, move, suspicion->leanings[board->turn]);
}

/* The odds that a seat holds a tile, from 1 before it has moved. Its passes are left out. */
float suspicion_odds(const Suspicion *suspicion, Seat seat, Tile tile);

void suspicion_guess(const Suspicion *suspicion, const Board *board, TileSet unseen, Guess *guess);

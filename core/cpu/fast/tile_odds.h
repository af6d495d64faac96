/* The odds that each seat of a partnership round holds each tile, from the tells of the moves so
 * far. It is rougher than the inference, and quick enough to keep up during a rollout. */
#pragma once

#include "core/cpu/fast/tells.h"

/* The sums of the tells that each seat has given, all zeroes at first. They come of public moves
 * alone, so one TileOdds serves the whole table. */
typedef struct {
    int16_t log_odds[MAX_SEATS][TILE_COUNT];
} TileOdds;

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
} Marginals;

/* The board is as it was before the move. */
static inline void tile_odds_follow(TileOdds *tile_odds, const Tells *tells, const Board *board,
                                    Move move)
{
    tells_add(tells, board, move, tile_odds->log_odds[board->turn]);
}

/* The odds that a seat holds a tile, from 1 before it has moved. Its passes are left out. */
float tile_odds_of(const TileOdds *tile_odds, Seat seat, Tile tile);

void tile_odds_marginals(const TileOdds *tile_odds, const Board *board, TileSet unseen,
                         Marginals *marginals);

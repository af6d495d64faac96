/* A set of tiles with its running sums, which the models and the solver read often. */
#pragma once

#include "core/tile.h"

/* Sums over a set of tiles, packed so that one addition updates them all: four bits for the tiles
 * of each suit, then a byte for the pips and a byte for the tiles. */
typedef uint64_t HandSum;

extern const HandSum TILE_SUMS[TILE_COUNT];

static inline int sum_suit(HandSum sum, int suit)
{
    return (int)(sum >> 4 * suit & 0xf);
}

static inline int sum_pips(HandSum sum)
{
    return (int)(sum >> 32 & 0xff);
}

static inline int sum_tiles(HandSum sum)
{
    return (int)(sum >> 40);
}

typedef struct {
    TileSet tiles;
    HandSum sum;
} Hand;

Hand hand_of(TileSet tiles);

static inline void hand_add(Hand *hand, Tile tile)
{
    hand->tiles |= tileset_of(tile);
    hand->sum += TILE_SUMS[tile];
}

static inline void hand_remove(Hand *hand, Tile tile)
{
    hand->tiles &= ~tileset_of(tile);
    hand->sum -= TILE_SUMS[tile];
}

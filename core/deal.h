/* Who was given which tiles. */
#pragma once

#include "core/random.h"
#include "core/rules.h"
#include "core/tile.h"

enum { MAX_STOCK = TILE_COUNT - 2 * HAND_SIZE };

typedef struct {
    int seats;
    TileSet hands[MAX_SEATS];
    Tile stock[MAX_STOCK]; /* what was not dealt, in the order it is drawn if it ever is */
    int stock_size;
    bool redealt; /* an earlier deal gave someone too many doubles */
} Deal;

/* Whether it gives someone too many doubles. */
bool deal_needs_redeal(const Deal *deal, RedealRule rule);

/* Shuffles and deals, again and again if the rules call for a redeal. */
Deal deal_shuffled(const Rules *rules, int seats, RandomSource source);

/* Whether the game can be played by this many seats, with full hands and every tile once. */
bool deal_is_whole(const Deal *deal, const Rules *rules);

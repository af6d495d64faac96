/* Deals the tiles that a seat cannot see, in agreement with the opening, and every pass and draw.
 * The ways to do it are counted first, so no deal is ever rejected, however few fit. */
#pragma once

#include "core/view.h"

enum {
    MAX_POCKETS = 12,
    /* The product of the pockets' sizes, each plus one. It is greatest in All Fives: for four, at
     * most 6^3 for the tiles as dealt, times 3^3 for the 8 of the stock taken in runs. */
    MAX_FILLINGS = 5832,
};

/* Hidden tiles of which the same is known. A hand has several once its owner has drawn. */
typedef struct {
    Seat holder; /* NO_SEAT for the stock, or the tiles that sleep */
    int size;
    int stride; /* its place value in an index of `ways` */
    TileSet allowed;
} Pocket;

typedef struct {
    Deal known;
    Tile unseen[TILE_COUNT];
    int unseen_count;
    Pocket pockets[MAX_POCKETS];
    int pocket_count;
    uint64_t ways[MAX_FILLINGS]; /* to put the first unseen tiles, so many in each pocket */
    int full;                    /* the index at which every pocket is full */
} Sampler;

/* False if no deal agrees with the view, which cannot happen to a view of a real round. */
bool sampler_init(Sampler *sampler, const SeatView *view);

/* The hands as they might be now, and the rest of the stock or the tiles that sleep. Every way to
 * fill the pockets is equally likely. */
Deal sampler_deal(const Sampler *sampler, Rng *rng);

/* Deals the hidden tiles of a round for four with no stock, by importance sampling: a deal comes up
 * in proportion to the product of its tiles' odds, and never against a pass. Few are then wasted on
 * hands that their owners would have played otherwise. */
#pragma once

#include "core/view.h"

enum { HAND_SIZES = HAND_SIZE + 1 };

/* The odds that each seat holds each tile. */
typedef struct {
    float odds[MAX_SEATS][TILE_COUNT];
} Guide;

typedef struct {
    Seat seat;
    TileSet hand;
    TileSet unseen;
    int full; /* the index of `cuts` at which no tile has been given yet */
    /* By the room left in the three hands: how the lowest tile left is shared out, in 65536ths. */
    uint32_t cuts[HAND_SIZES * HAND_SIZES * HAND_SIZES][2];
} GuidedSampler;

/* Some deal must agree with the view. */
void guided_sampler_init(GuidedSampler *sampler, const SeatView *view, const Guide *guide);

Deal guided_sampler_deal(const GuidedSampler *sampler, Rng *rng);

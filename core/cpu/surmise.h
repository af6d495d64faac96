/* What a seat can infer about the hidden tiles in Block and All Fives: as belief.h, over core's own
 * Round. */
#pragma once

#include "core/cpu/sampler.h"
#include "core/cpu/scenario.h"

enum { ACCOUNT_BITS = 10 };

/* A move that another seat chose. */
typedef struct {
    Situation situation; /* just before it */
    Move move;
} Tell;

/* How well one hand explains a seat's moves, in each style. */
typedef struct {
    uint32_t key; /* the hand and the seat; 0 if unused */
    float odds[STYLE_COUNT];
} Account;

/* About 70 KiB. It borrows the view. */
typedef struct {
    const SeatView *view;
    Situation situation;
    Sampler sampler;
    Tell tells[TILE_COUNT]; /* the earliest first */
    int tell_count;
    Account accounts[1 << ACCOUNT_BITS];
} Surmise;

/* Whether the expert thinks with a Surmise under these rules. In the others it has a Belief, which
 * is stronger, but knows only the partnership and draw games. */
bool surmise_is_for(const Rules *rules);

/* False if no deal agrees with the view. */
bool surmise_init(Surmise *surmise, const SeatView *view);

/* Imagines the hidden tiles and the others' styles. Returns the weight to give the result. */
double surmise_imagine(Surmise *surmise, Rng *rng, Scenario *scenario);

/* What a seat can infer about the hidden tiles. Passes and draws rule deals out; the tiles that
 * the others chose make some deals likelier than the rest, and hint at each player's style. */
#pragma once

#include "core/cpu/model.h"
#include "core/cpu/sampler.h"

enum { LIKELIHOOD_CACHE_BITS = 12 };

/* A move that another seat chose. */
typedef struct {
    PublicState before;
    Seat seat;
    Move move;
} Observation;

/* How well one hand explains a seat's moves, in each style. */
typedef struct {
    uint32_t key; /* the hand and the seat; 0 if unused */
    float odds[STYLE_COUNT];
} Likelihood;

/* About 125 KiB. It borrows the view. */
typedef struct {
    const SeatView *view;
    const Model *model;
    Tuning tuning;
    PublicState state;
    Sampler sampler;
    Guide guide; /* this and the next only where the tuning is guided */
    GuidedSampler guided_sampler;
    Observation observations[TILE_COUNT]; /* the earliest first */
    int observation_count;
    Likelihood cache[1 << LIKELIHOOD_CACHE_BITS]; /* late in a round the same hands come up again */
} Inference;

/* False if no deal agrees with the view. */
bool inference_init(Inference *inference, const SeatView *view);

/* Imagines the hidden tiles and the others' styles. Returns the weight to give the result. */
double inference_sample(Inference *inference, Rng *rng, Rollout *rollout);

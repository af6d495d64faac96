/* What a seat can infer about the hidden tiles. Passes and draws rule deals out; the tiles that
 * the others chose make some deals likelier than the rest, and hint at each player's style. */
#pragma once

#include "core/cpu/playout.h"
#include "core/cpu/sampler.h"
#include "core/cpu/suspects.h"

enum { READING_BITS = 12 };

/* A move that another seat chose. */
typedef struct {
    Board board; /* just before it */
    Suspicion suspicion;
    Move move;
} Clue;

/* How well one hand explains a seat's moves, in each style. */
typedef struct {
    uint32_t key; /* the hand and the seat; 0 if unused */
    float odds[STYLE_COUNT];
} Reading;

/* About 100 KiB. It borrows the view. */
typedef struct {
    const SeatView *view;
    const Insight *insight; /* NULL but in the partnership game */
    Board board;
    Suspicion suspicion;
    Sampler sampler;
    Suspects suspects;      /* takes the sampler's place where there is an insight */
    Clue clues[TILE_COUNT]; /* the earliest first */
    int clue_count;
    Reading readings[1 << READING_BITS]; /* late in a round the same hands come up again */
} Belief;

/* False if no deal agrees with the view. */
bool belief_init(Belief *belief, const SeatView *view);

/* Imagines the hidden tiles and the others' styles. Returns the weight to give the result. */
double belief_imagine(Belief *belief, Rng *rng, Playout *playout);

/* What might follow each of two moves: one imagined deal, played to its end after both. */
#pragma once

#include "core/cpu/belief.h"
#include "core/cpu/surmise.h"

/* It borrows the view, and is as large as a Belief. */
typedef struct {
    const SeatView *view;
    union {
        Belief belief;
        Surmise surmise; /* where surmise_is_for() the rules */
    };
    Rng rng;
} Imagination;

typedef struct {
    double weight;   /* how well the deal explains the round so far */
    Round ends[2];   /* each history begins with its move */
    double worth[2]; /* to the view's side, in the units of its goal */
} Futures;

/* False if no deal agrees with the view. */
bool futures_begin(Imagination *imagination, const SeatView *view, uint64_t seed);

/* Both moves must be legal for the view's seat. */
void futures_imagine(Imagination *imagination, const Move moves[2], Futures *futures);

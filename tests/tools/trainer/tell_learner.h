/* Learns the tells: after each round, they move towards the tiles that their players really held
 * whenever somebody had to guess. */
#pragma once

#include "core/cpu/fast/rollout.h"

/* The tells with their fractions. All zeroes at first. */
typedef struct {
    float of_move[TELL_MOVES][TILE_COUNT];
    float of_circumstance[TOLD_ROWS][TELL_GROUPS];
} TellLearner;

/* One round's tells, and by how much the guesses made after each of them fell short. */
typedef struct {
    TellRows tells[MAX_SEATS][HAND_SIZE];
    float errors[MAX_SEATS][HAND_SIZE][TILE_COUNT];
    int counts[MAX_SEATS];
} Testimony;

void testimony_add(Testimony *testimony, const Board *board, Move move);

/* Compares the guess of the seat on turn with the true hands. */
void testimony_check(Testimony *testimony, const FastRollout *rollout, const Marginals *marginals);

/* Keeps `tells` up to date. */
void tell_learner_study(TellLearner *learner, const Testimony *testimony, float rate, Tells *tells);

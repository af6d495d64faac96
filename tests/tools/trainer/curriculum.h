/* What the trainers of the fast model's two networks share: the rounds to learn from, and the
 * rounding of weights. */
#pragma once

#include "core/cpu/fast/rollout.h"
#include "core/cpu/stakes.h"

enum { LESSONS = 10, PARTNERSHIP_LESSONS = 6, ROUNDS_PER_STEP = 500 };

/* The rule sets, with those of the partnership game first. */
typedef struct {
    Rules rules[LESSONS];
    int count;
} Curriculum;

Curriculum curriculum_new(int count);

/* Deals a round under one of its rule sets. False if it is over before anyone has a choice. */
bool curriculum_deal(const Curriculum *curriculum, const FastNetwork *network, Rng *rng,
                     FastRollout *rollout, Stakes *stakes);

/* What an outcome is worth to the seat on turn, in points or their like. */
float curriculum_worth(const FastRollout *rollout, Stakes stakes, Outcome outcome);

/* Keeps a row of weights in range, and gives them as the network holds them. */
void curriculum_quantize(int count, float weights[], int16_t rounded[]);

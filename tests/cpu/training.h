/* What the trainers of the two networks share: the rounds to learn from, and the optimiser.
 *
 * At each decision the legal moves are played out on the true deal. A player does not see that
 * deal, so over many rounds the results average to each move's worth given what it does see. A
 * network then follows the policy gradient, with a reward for staying undecided between close
 * moves: that keeps its chances useful for reading other people's play. */
#pragma once

#include "core/cpu/playout.h"
#include "core/cpu/stakes.h"

#include <stddef.h>

enum { LESSONS = 10, PARTNERSHIP_LESSONS = 6, ROUNDS_PER_STEP = 500 };

/* The rule sets, with those of the partnership game first. */
typedef struct {
    Rules rules[LESSONS];
    int count;
} Curriculum;

Curriculum curriculum_new(int count);

/* Deals a round under one of its rule sets. False if it is over before anyone has a choice. */
bool curriculum_deal(const Curriculum *curriculum, const Network *network, Rng *rng,
                     Playout *playout, Stakes *stakes);

/* What an outcome is worth to the seat on turn, in points or their like. */
float training_worth(const Playout *playout, Stakes stakes, Outcome outcome);

/* A weight, with its gradient and Adam's running moments of it. */
typedef struct {
    float value;
    float mean;
    float square;
} Weight;

typedef struct {
    float rate;
    float decay;
    float noise_floor; /* slows the rows that are seldom seen */
} Pace;

/* One step of Adam along a row, whose gradient it clears. `rounded` gets the new weights. */
void training_update(Pace pace, int count, Weight weights[], float gradient[], int16_t rounded[]);

/* The steps that a trainer's arguments ask for, or 0 after a complaint. */
int training_steps(int argc, char **argv, int usual);

void training_report(int step, int steps);

/* Prints a row of a C array. */
void training_print(const int16_t *row, int count);

/* The exit status, once everything is printed. */
int training_status(void);

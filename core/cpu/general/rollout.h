/* An imagined round of any game, played on under core's own rules by players who each see only
 * their own hand. */
#pragma once

#include "core/cpu/general/policy.h"

typedef struct {
    Round round; /* as view_imagine() gives it: its history and points in play start empty */
    Situation situation;
    const GeneralNetwork *network;
    Style styles[MAX_SEATS];
    Rng rng;
} GeneralRollout;

/* Plays a legal move for the seat on turn. */
void general_rollout_play(GeneralRollout *rollout, Move move);

/* Plays it, and then the round to its end. Copies of a rollout end alike after the same move. */
void general_rollout_finish(GeneralRollout *rollout, Move move);

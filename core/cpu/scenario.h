/* An imagined round of any game, played on under core's own rules by players who each see only
 * their own hand. */
#pragma once

#include "core/cpu/instinct.h"
#include "core/cpu/stakes.h"

typedef struct {
    Round round; /* as view_imagine() gives it: its history and points in play start empty */
    Situation situation;
    const Instinct *instinct;
    Style styles[MAX_SEATS];
    Rng rng;
} Scenario;

/* Plays a legal move for the seat on turn. */
void scenario_play(Scenario *scenario, Move move);

/* Plays it, and then the round to its end. Copies of a scenario end alike after the same move. */
void scenario_finish(Scenario *scenario, Move move);

/* What a finished round that was imagined from the view is worth to the view's side, in the units
 * of its goal (stakes.h), with the points scored on the way. */
double scenario_worth(const SeatView *view, const Round *finished);

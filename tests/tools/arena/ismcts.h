/* A baseline for every game: single-observer information-set Monte Carlo tree search (Cowling,
 * Powley and Whitehouse, 2012). It imagines deals with the expert's own sampler, so it too knows
 * what the opening, the passes and the draws have shown, and it plays for net points. */
#pragma once

#include "core/cpu/cpu.h"

/* Here the budget's samples are iterations. */
Move ismcts_choose(const SeatView *view, const CpuBudget *budget);

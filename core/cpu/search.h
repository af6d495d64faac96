/* Monte Carlo search: compares a seat's moves by rollouts on the same imagined deals. */
#pragma once

#include "core/cpu/budget.h"
#include "core/view.h"

/* How much better one move is than another, in the units of the view's goal (stakes.h). */
typedef struct {
    double mean;
    double error; /* the standard error of the mean */
} Gap;

/* The best of some legal moves. It stops within the budget once the rest are clearly worse. */
Move search_best(const SeatView *view, const MoveList *choices, const CpuBudget *budget);

/* By how much `move` beats `other`, on the whole budget. */
Gap search_gap(const SeatView *view, Move move, Move other, const CpuBudget *budget);

/* How much a deal favours one of two sides, whoever plays it. */
#pragma once

#include "core/cpu/budget.h"
#include "core/round.h"

/* Enough for a match to 100 to come out within about five points. */
enum { LUCK_SAMPLES = 500 };

/* A round before anyone has chosen a move. */
typedef struct {
    Deal deal;
    Opening opening;
} Dealt;

/* What the deal is worth to side 0 over an ordinary deal with the same lead, in net points at the
 * round's end, when equal robots play it. The lead is left out because a side earns it. Only the
 * budget's seed and samples are used. */
double luck_of_deal(const Rules *rules, const Dealt *dealt, const CpuBudget *budget);

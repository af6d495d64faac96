/* Finds the reason why one move beats another, from the deals that its player could imagine. */
#pragma once

#include "core/coach/facts.h"
#include "core/cpu/budget.h"

/* The plainest fact that accounts for at least half of the difference, or REASON_NONE. The view
 * must be of a round played on its own, and the budget must give a number of samples. */
Reason explain(const Comparison *comparison, const CpuBudget *budget);

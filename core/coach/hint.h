/* The expert's move for a learner, and why. It is given only her view. */
#pragma once

#include "core/coach/reason.h"
#include "core/cpu/budget.h"
#include "core/view.h"

typedef struct {
    Move move;
    Move other; /* the move that the reason sets this one against, unless it wins outright */
    Reason reason;
    bool is_close; /* in place of a reason: the next best move is almost as good */
} Hint;

/* Enough to tell apart moves that differ by a point. */
enum { HINT_SAMPLES = 3000 };

/* The view's seat must have a move, and the budget must give a number of samples. */
Hint hint_for(const SeatView *view, const CpuBudget *budget);

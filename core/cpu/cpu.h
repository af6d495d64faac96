/* The CPU player. It is given a seat's view, so it cannot peek. */
#pragma once

#include "core/cpu/budget.h"
#include "core/view.h"

/* Stored by number: add new values at the end. */
typedef enum { CPU_EASY, CPU_NORMAL, CPU_EXPERT, CPU_LEVEL_COUNT } CpuLevel;

#define CPU_USUAL_LEVEL CPU_NORMAL

/* For a level that was stored, and may be damaged. */
static inline CpuLevel cpu_level_or_usual(CpuLevel level)
{
    return level < CPU_LEVEL_COUNT ? level : CPU_USUAL_LEVEL;
}

/* "easy", "normal", "expert" */
extern const char *const CPU_LEVEL_NAMES[CPU_LEVEL_COUNT];

/* A legal move for the view's seat, which must have one. Safe on any thread, with 256 KiB of stack.
 * The expert answers before the budget is spent when one move is clearly best; the other levels
 * always answer at once. */
Move cpu_choose(const SeatView *view, CpuLevel level, const CpuBudget *budget);

/* The value of a partnership round when every hand is open and everyone plays perfectly. */
#pragma once

#include "core/round.h"

enum { SOLVER_TABLE_BITS = 13 };

/* A bound on the value of a position. `key` is 0 in an unused entry. */
typedef struct {
    uint32_t key;
    int16_t bound;
    bool is_lower;
} SolverEntry;

/* Working memory, 64 KiB. It needs no setting up, and keeps nothing from one call to the next. */
typedef struct {
    SolverEntry table[1 << SOLVER_TABLE_BITS];
    uint64_t nodes; /* the positions that the last call visited: one for each tile put down */
} Solver;

/* The net pips of seats 0 and 2 under the round's block and count rules. */
int solver_value(Solver *solver, const Round *round);

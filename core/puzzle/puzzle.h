/* A position of the partnership game in which just one move is sure to win the round. */
#pragma once

#include "core/round.h"

/* Who solves it sits here. */
enum { SOLVER_SEAT = 0 };

typedef struct {
    Round round; /* with the solver on turn. Its other hands are only one of the deals that fit */
    Move answer;
} Puzzle;

enum { MAX_PUZZLE_DEALS = 2000 };

/* Whether the seat on turn has at least three legal moves, of which just one is sure to win, as
 * core/cpu/proof.h has it. */
bool puzzle_propose(const Round *round, Puzzle *puzzle);

/* Whether the answer's proof can be told as a Plan, and each other move fails in a quarter of the
 * deals that fit, even with open hands, and loses in one. */
bool puzzle_is_fair(const Puzzle *puzzle);

/* Finds the first fair one in a finished round. Returns how many moves had been chosen before it,
 * or -1. */
int puzzle_in(const Round *finished, Puzzle *puzzle);

/* How many deals fit the solver's view, counting no further than MAX_PUZZLE_DEALS + 1. */
int puzzle_deals(const Puzzle *puzzle);

bool puzzle_makes_ends_the_same(const Puzzle *puzzle);

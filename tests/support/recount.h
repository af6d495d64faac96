/* Checks a reason against the real tiles, with none of the code that found it. */
#pragma once

#include "core/coach/reason.h"
#include "core/round.h"

/* Plays `move` for the seat on turn and lets normal robots finish the round. Returns what the
 * reason counts there: 1 or 0, or points. `unplayed` is the move that it was compared with. */
int recount_play(Round *round, const Reason *reason, Move move, Move unplayed, Rng *rng);

/* Whether what the reason says could be seen is so, with the seat on turn about to choose. */
bool recount_evidence_holds(const Round *round, const Reason *reason, Move better, Move other);

/* A robot's move for the seat on turn. */
Move recount_robots_move(const Round *round, Rng *rng);

/* Solving puzzles as a family. */
#pragma once

#include "core/puzzle/puzzle.h"
#include "tests/support/family.h"

/* The family's first day, a Monday. */
enum { FIRST_DATE = 20260316 };

/* As it was stored. The test fails if it has not been. */
Puzzle puzzle_stored(Family *family, int date);

Move puzzle_wrong_move(const Puzzle *puzzle);

/* Taps the move on the newest message that has it. */
Answer puzzle_tap(Family *family, int64_t user, int64_t chat, Move move);

/* Sends /puzzle, and answers that of the date rightly. */
void puzzle_solve(Family *family, int64_t user, int64_t chat, int date);

/* Stores a match of one round for Amina and the next three, in which someone had a puzzle and did
 * or did not find it. Returns its game, and gives that player. */
Game puzzle_add_round(Family *family, bool was_found, int64_t *player);

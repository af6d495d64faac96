/* Each day's puzzle, made from the date alone. Only whole numbers are used, and no clock, so it is
 * the same on every machine. Retraining the fast network changes them. */
#pragma once

#include "core/puzzle/puzzle.h"

typedef enum { PUZZLE_EASY, PUZZLE_MEDIUM, PUZZLE_HARD } PuzzleLevel;

/* A day is counted from 1 on Monday, 1 January of the year 1, as GLib's Julian days are. */
PuzzleLevel daily_level(int day);
Puzzle daily_puzzle(int day);

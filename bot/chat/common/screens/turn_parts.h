/* The parts that tell a round's turns. Each is about the canvas's game. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

typedef struct {
    int number;
    const History *history;
    unsigned taken_back;
} RoundSoFar;

/* The one that is being played. */
static inline RoundSoFar part_this_round(const GameView *game)
{
    return (RoundSoFar){game->round_number, &game->seen.history, game->taken_back};
}

/* Bit n is set if the move with n chosen before it was made after a hint. */
unsigned part_hinted_moves(const Canvas *canvas, RoundSoFar round);

/* With what it scored, and a draw with those just before it. The pass that earns an all-pass bonus
 * has a second line. */
Phrase part_turn(const Canvas *canvas, RoundSoFar round, int index, unsigned hinted);

/* "🔴 All pass · +25" */
Phrase part_gain(Side side, const char *reason, int points);

/* A line for each turn from `first` on. One person's draws in a row share a line. */
void part_turns(Canvas *canvas, RoundSoFar round, int first);
void part_taken_back(Canvas *canvas);

/* The sentence for a move, marked as made after a hint, followed or not. */
Phrase part_with_hint(Phrase move, const Language *language);

/* Where the turns begin that hold the last so many tiles, a whole run of robots' moves, and the
 * move before that run; or earlier, if the canvas lists what its table has not shown. The touch
 * table has shown the run already. */
int part_latest_turns(const Canvas *canvas, const History *history, int tiles);

/* Where the turns begin that came after the viewer's last move. What a stand-in played for the seat
 * is news to its owner. */
int part_turn_after_own_last(const Canvas *canvas);

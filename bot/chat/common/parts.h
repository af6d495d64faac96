/* The parts that the table, the hand and the result share. Each is about the canvas's game. */
#pragma once

#include "bot/chat/common/canvas.h"

/* A line for each side, with its score where the game has one. */
void part_scores(Canvas *canvas, const int score[MAX_SIDES]);

/* The scores, and which round of what match this is. */
void part_heading(Canvas *canvas);

/* The line in text, or the table as the screen's picture: of the round being played, or with every
 * hand of one that has been played to its end. */
void part_live_line(Canvas *canvas, bool with_hand);
void part_open_line(Canvas *canvas, const Round *round);

/* "Ends: 12 + 4 + 1 = 17"; empty unless the line has tiles, and its total can score. */
Phrase part_ends(const Canvas *canvas, const Line *line);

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

/* With what it scored. The pass that earns an all-pass bonus has a second line. */
Phrase part_turn(const Canvas *canvas, RoundSoFar round, int index);

/* "🔴 All pass · +25" */
Phrase part_gain(Side side, const char *reason, int points);

/* A line for each turn from `first` on. One person's draws in a row share a line. */
void part_turns(Canvas *canvas, RoundSoFar round, int first);
void part_taken_back(Canvas *canvas);

/* The sentence for a move, marked as made after a hint, followed or not. */
Phrase part_with_hint(Phrase move, const Language *language);

/* Where the turns begin that hold the last so many tiles, a whole run of robots' moves, and the
 * move before that run; or earlier, if the canvas lists what its table has not shown. */
int part_latest_turns(const Canvas *canvas, const History *history, int tiles);

/* How many tiles each seat and the stock have; or, where a picture shows that, who is who in it. */
void part_tile_counts(Canvas *canvas);

/* "Yacine, your turn: a 3 or a 5". Bit n of `mentioned` has seat n's player notified. */
void part_whose_turn(Canvas *canvas, unsigned mentioned);

/* The sentence that says who won a round. */
Phrase part_verdict(const Canvas *canvas, int round_number, const Outcome *outcome);

/* Each hand of a finished round that has tiles left, with its pips. */
void part_open_hands(Canvas *canvas, const Round *round);

/* Where a person may lead or leave it to their CPU partner, the button for that. */
void part_yield_button(Canvas *canvas);

/* My tiles, So far and More. */
void part_footer(Canvas *canvas);

/* "Table 2", or in a tournament "Match 5". */
Phrase part_table_name(const GameView *game, const Language *language);

/* Which table this is, where there are several; and from afar, in which group. */
void part_place(Canvas *canvas);

/* Who won a match that has a winner. */
void part_winner(Canvas *canvas);

/* Who stopped the match or conceded it, if anyone did. */
void part_cut_short(Canvas *canvas);

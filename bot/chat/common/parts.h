/* The parts that the table, the hand and the result share. Each is about the canvas's game. */
#pragma once

#include "bot/chat/common/canvas.h"

/* A line for each side, with its score where the game has one. */
void part_scores(Canvas *canvas, const int score[MAX_SIDES]);

/* The scores, and which round of what match this is. */
void part_heading(Canvas *canvas);

/* In text, or as the screen's picture. */
void part_line(Canvas *canvas, const Line *line);

/* A line for each turn from `first` on. One person's draws in a row share a line. */
void part_turns(Canvas *canvas, const History *history, int first);

/* How many tiles each seat and the stock have. */
void part_tile_counts(Canvas *canvas);

/* "Yacine, your turn: a 3 or a 5". Bit n of `mentioned` has seat n's player notified. */
void part_whose_turn(Canvas *canvas, unsigned mentioned);

/* The sentence that says who won a round. */
Phrase part_verdict(const Canvas *canvas, int round_number, const Outcome *outcome);

/* Each hand of a finished round that has tiles left, with its pips. */
void part_open_hands(Canvas *canvas, const Round *round);

/* Buttons for these moves, a row for each number that touches. */
void part_move_buttons(Canvas *canvas, const MoveList *moves);

/* Where a person may lead or leave it to their CPU partner, the button for that. */
void part_yield_button(Canvas *canvas);

/* My tiles and More. */
void part_footer(Canvas *canvas);

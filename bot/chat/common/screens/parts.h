/* The parts that the table, the hand and the result share. Each is about the canvas's game. */
#pragma once

#include "bot/chat/common/screens/canvas.h"
#include "bot/chat/common/screens/turn_parts.h"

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

/* A button that can be told from its neighbours without reading. */
Button *part_button(Canvas *canvas, const char *icon, const char *english, Action action);

/* More, and under the table My tiles. */
void part_footer(Canvas *canvas);

/* While the match is paused. */
void part_go_on_button(Canvas *canvas);

/* Where Back leads from a feature's first page: the table's More, or the welcome. */
Action part_way_home(const Canvas *canvas);

/* "Table 2", or in a tournament "Match 5". */
Phrase part_table_name(const GameView *game, const Language *language);

/* Which table this is, where there are several; and from a private chat, in which group. */
void part_place(Canvas *canvas);

/* Who won a match that has a winner. */
void part_winner(Canvas *canvas);

/* Who stopped the match or conceded it, if anyone did. */
void part_cut_short(Canvas *canvas);

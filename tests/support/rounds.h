/* Rules, tiles and rounds written as text, and random play. Bad text fails the test. */
#pragma once

#include "core/match.h"

/* The default rules, changed by words such as "latin 150". */
Rules rounds_rules(const char *words);

/* "6-3" */
Move rounds_move(const char *text);

/* "0-1,6-3", or "" */
TileSet rounds_tiles(const char *text);

/* Hands such as "0-1,6-3//2-2/4-4", where the second is empty. Returns how many there are. */
int rounds_hands(const char *text, TileSet hands[MAX_SEATS]);

/* The line after moves such as "6-6,6-3", each with the touching number first. */
Line rounds_line(const char *moves);
Line rounds_line_of(LineKind kind, const char *moves);

/* The middle of a round, with seat 0 on turn. Tiles that are not named are out of the game. */
Round rounds_position(const char *rules, const char *moves, const char *hands, const char *stock);

/* From a record that must be sound. */
Round rounds_from_record(const char *rules, const char *record);

/* A move that must be legal. */
void rounds_play(Round *round, Seat seat, const char *move);

Round rounds_deal(const Match *match, Opening opening, Rng *rng);

/* Any legal move, by any seat that the round awaits; now and then as a stand-in's. */
void rounds_play_any(Round *round, Rng *rng);

/* Extends the line with any unplayed tile; with a double whenever it can, if `doubles_first`.
 * False when nothing fits. */
bool rounds_extend_any(Line *line, bool doubles_first, Rng *rng);

void rounds_assert_same_history(const History *a, const History *b);
void rounds_assert_same(const Round *a, const Round *b);

/* The start of a record. The second seat holds [6|6], and the third has no six. */
#define ROUNDS_DEAL                                                                                \
    "hands=0-0,0-1,0-2,1-2,2-5,0-6,1-6/1-1,0-3,1-3,3-5,2-6,3-6,6-6/"                               \
    "2-2,2-3,3-3,0-4,1-4,0-5,1-5/2-4,3-4,4-4,4-5,5-5,4-6,5-6"

/* The same for two, with a stock. The first seat holds [5|5], which is the highest double. */
#define ROUNDS_DEAL_FOR_TWO                                                                        \
    "hands=5-5,5-6,4-5,1-2,1-1,2-3,2-6/0-5,0-4,1-5,2-5,3-3,3-6,1-3 "                               \
    "stock=0-0,0-1,0-2,0-3,0-6,1-4,1-6,2-2,2-4,3-4,3-5,4-4,4-6,6-6"

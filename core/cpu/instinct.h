/* Judges moves at sight in any game, from the situation and one hand. */
#pragma once

#include "core/cpu/situation.h"
#include "core/cpu/style.h"

/* For the seat on turn. Only differences mean anything: a score higher by NETWORK_SCALE makes a
 * move e times as likely. */
void instinct_score(const Situation *situation, TileSet hand, const MoveList *list, int scores[]);

/* The move of the seat on turn, which must have one. */
Move instinct_move(Style style, const Situation *situation, TileSet hand, Rng *rng);

/* Multiplies each style's odds by the chance that it would have played `move` from this hand. */
void instinct_weigh(const Situation *situation, TileSet hand, Move move, float odds[STYLE_COUNT]);

/* Judges moves at sight in Block and All Fives, from the situation and one hand. Each unit sums the
 * traits by its weights, negative sums are dropped, and the first half of the units count for a
 * move and the second half against. */
#pragma once

#include "core/cpu/style.h"
#include "core/cpu/traits.h"

enum { INSTINCT_UNITS = 16 };

typedef struct {
    _Alignas(64) float rows[TURN_TRAITS + MOVE_TRAITS][INSTINCT_UNITS];
} Instinct;

/* One for each game and number of seats. */
typedef enum {
    INSTINCT_BLOCK,
    INSTINCT_FIVES = INSTINCT_BLOCK + MAX_SEATS - 1,
    INSTINCT_COUNT = INSTINCT_FIVES + MAX_SEATS - 1,
} InstinctKind;

/* Written by `make train-instincts`. */
extern const Instinct TRAINED_INSTINCTS[INSTINCT_COUNT];

static inline const Instinct *instinct_for(const SeatView *view)
{
    InstinctKind for_two = rules_game(&view->rules)->scores_fives ? INSTINCT_FIVES : INSTINCT_BLOCK;
    return &TRAINED_INSTINCTS[(int)for_two + view->seats - 2];
}

/* A seat on turn, with what it sees. All is borrowed. */
typedef struct {
    const Instinct *instinct;
    const Situation *situation;
    TileSet hand;
} Glance;

/* Only differences mean anything: a score higher by NETWORK_SCALE makes a move e times as likely.
 */
void instinct_score(Glance glance, const MoveList *list, int scores[]);

/* The seat must have a move. */
Move instinct_move(Glance glance, Style style, Rng *rng);

/* Multiplies each style's odds by the chance that it would have played `move`. */
void instinct_weigh(Glance glance, Move move, float odds[STYLE_COUNT]);

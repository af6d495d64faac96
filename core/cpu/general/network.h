/* The general model's policy network. Each unit sums the features by its weights, negative sums are
 * dropped, and the first half of the units count for a move and the second half against. */
#pragma once

#include "core/cpu/general/features.h"

enum { GENERAL_UNITS = 16, GENERAL_ROWS = GENERAL_TURN_FEATURES + GENERAL_MOVE_FEATURES };

typedef struct {
    _Alignas(64) float rows[GENERAL_ROWS][GENERAL_UNITS];
} GeneralNetwork;

/* One for each number of seats: first where the ends do not score, then where they do. */
enum { SEAT_COUNTS = MAX_SEATS - 1, GENERAL_NETWORK_COUNT = 2 * SEAT_COUNTS };

/* In core/cpu/weights/. */
extern const GeneralNetwork GENERAL_NETWORKS[GENERAL_NETWORK_COUNT];

static inline const GeneralNetwork *general_network_for(const SeatView *view)
{
    int for_two = rules_game(&view->rules)->scores_fives ? SEAT_COUNTS : 0;
    return &GENERAL_NETWORKS[for_two + view->seats - 2];
}

/* `hand` is that of the seat on turn. Only the differences between scores mean anything. */
void general_network_score(const GeneralNetwork *network, const Situation *situation, TileSet hand,
                           const MoveList *list, int scores[]);

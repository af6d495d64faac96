/* What the whole table knows of a round of any game. */
#pragma once

#include "core/view.h"

typedef struct {
    Line line;
    TileSet unplayed;
    TileSet lacking[MAX_SEATS]; /* what each seat has shown that it does not hold */
    int sizes[MAX_SEATS];
    int stock_size; /* that can still be drawn */
    int seats;
    Seat turn;
} Situation;

/* The situation before the view's first turn, and after its last. */
Situation situation_at_start(const SeatView *view);
Situation situation_of(const SeatView *view);

void situation_follow(Situation *situation, const Turn *turn);

/* The tiles that a turn shows a seat not to hold. An opening that the rules chose speaks for every
 * hand; a pass or a draw for one. */
TileSet situation_rules_out(const Situation *situation, const Turn *turn, Seat seat);

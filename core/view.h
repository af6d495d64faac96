/* What one seat may know. */
#pragma once

#include "core/match.h"

/* It has no field that could hold another seat's tiles, or the stock's. */
typedef struct {
    Rules rules;
    int seats;
    Seat seat;
    TileSet hand;
    int hand_sizes[MAX_SEATS];
    int stock_size;
    Line line;
    History history;
    bool plays_for_match; /* false: `score` and the target mean nothing, only points do */
    int score[MAX_SIDES];
} SeatView;

/* `match` is NULL for a round played on its own. NO_SEAT gives what everyone knows. */
SeatView view_of(const Round *round, const Match *match, Seat seat);

#include "core/view.h"

#include <string.h>

SeatView view_of(const Round *round, const Match *match, Seat seat)
{
    SeatView view = {
        .rules = round->rules,
        .seats = round->deal.seats,
        .seat = seat,
        .hand = seat == NO_SEAT ? 0 : round->hands[seat],
        .stock_size = round_stock_left(round),
        .line = round->line,
        .history = round->history,
        .plays_for_match = match != NULL,
    };
    for (Seat other = 0; other < view.seats; other++)
        view.hand_sizes[other] = tileset_count(round->hands[other]);
    if (match)
        memcpy(view.score, match->score, sizeof view.score);
    return view;
}

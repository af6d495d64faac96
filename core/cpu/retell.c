#include "core/cpu/retell.h"

static void set_up(Round *round, const SeatView *view, const Playout *playout)
{
    TileSet hands[MAX_SEATS];
    Tile stock[MAX_STOCK];
    for (Seat seat = 0; seat < view->seats; seat++)
        hands[seat] = playout->hands[seat].tiles;
    for (int i = 0; i < view->stock_size; i++)
        stock[i] = playout->stock[view->stock_size - 1 - i];
    view_imagine(view, hands, stock, round);
}

void retell_playout(const SeatView *view, const Playout *start, Move move, Round *finished)
{
    Playout playout = *start;
    set_up(finished, view, &playout);
    while (round_play(finished, finished->turn, move, false) == MOVE_OK &&
           !round_is_over(finished)) {
        playout_step(&playout, move);
        move = playout_move(&playout);
    }
}

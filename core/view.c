#include "core/view.h"

#include <string.h>

static TileSet drawn_since_last_play(const Round *round, Seat seat)
{
    TileSet drawn = 0;
    int stock_used = round->opening.kind == OPENING_STOCK;
    for (int i = 0; i < round->history.count; i++) {
        const Turn *turn = &round->history.turns[i];
        stock_used += turn->kind == TURN_DRAW;
        if (turn->seat == seat && turn->kind == TURN_DRAW)
            drawn |= tileset_of(round->deal.stock[stock_used - 1]);
        else if (turn->seat == seat && turn_lays_tile(turn))
            drawn = 0;
    }
    return drawn;
}

unsigned view_passed_on(const SeatView *view, Seat seat)
{
    Line line = {0};
    if (rules_game(&view->rules)->opening == OPENING_STOCK) {
        LaidTile first = view->line.tiles[view->line.oldest];
        line_extend(&line, (Move){first.left, first.right});
    }
    unsigned numbers = 0;
    for (int i = 0; i < view->history.count; i++) {
        const Turn *turn = &view->history.turns[i];
        if (turn_lays_tile(turn))
            line_extend(&line, turn->move);
        else if (turn->kind == TURN_PASS && turn->seat == seat)
            numbers |= 1U << line_left(&line) | 1U << line_right(&line);
    }
    return numbers;
}

SeatView view_of(const Round *round, const Match *match, Seat seat)
{
    SeatView view = {
        .rules = round->rules,
        .seats = round->deal.seats,
        .seat = seat,
        .hand = seat == NO_SEAT ? 0 : round->hands[seat],
        .just_drawn = drawn_since_last_play(round, seat),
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

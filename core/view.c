#include "core/view.h"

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

Line view_first_line(const SeatView *view)
{
    Line line = line_empty(view->line.kind);
    if (rules_game(&view->rules)->opening == OPENING_STOCK && view->line.length > 0) {
        LaidTile first = view->line.tiles[view->line.oldest];
        line_extend(&line, move_from(first.left, first.right));
    }
    return line;
}

unsigned view_passed_on(const SeatView *view, Seat seat)
{
    Line line = view_first_line(view);
    unsigned numbers = 0;
    for (int i = 0; i < view->history.count; i++) {
        const Turn *turn = &view->history.turns[i];
        if (turn_lays_tile(turn))
            line_extend(&line, turn->move);
        else if (turn->kind == TURN_PASS && turn->seat == seat)
            numbers |= line_open_numbers(&line);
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
    for (Side side = 0; match && side < MAX_SIDES; side++)
        view.score[side] = match->score[side] + round->scored[side];
    return view;
}

void view_imagine(const SeatView *view, const TileSet hands[], const Tile stock[], Round *round)
{
    const Rules *rules = &view->rules;
    *round = (Round){
        .rules = *rules,
        .deal = {.seats = view->seats, .stock_size = view->stock_size},
        .opening = {OPENING_SEAT, view->seat},
        .line = view->line,
        .leader = view->seat,
        .turn = view->seat,
        .outcome = outcome_without_winner(ENDING_NONE),
    };
    for (Seat seat = 0; seat < view->seats; seat++)
        round->hands[seat] = round->deal.hands[seat] = hands[seat];
    for (int i = 0; i < view->stock_size; i++)
        round->deal.stock[i] = stock[i];
    if (view->plays_for_match && rules_score_in_play(rules) && rules->target != ONE_ROUND) {
        for (Side side = 0; side < rules_sides(rules, view->seats); side++)
            round->needs[side] = rules->target - view->score[side];
    }
}

#include "core/cpu/situation.h"

Situation situation_at_start(const SeatView *view)
{
    Situation situation = {
        .line = view_first_line(view),
        .stock_size = view->stock_size,
        .seats = view->seats,
        .turn = view->history.count > 0 ? view->history.turns[0].seat : view->seat,
    };
    situation.unplayed = rules_tiles(&view->rules, view->seats) & ~situation.line.played;
    for (Seat seat = 0; seat < view->seats; seat++)
        situation.sizes[seat] = rules_hand_size(&view->rules, view->seats);
    for (int i = 0; i < view->history.count; i++)
        situation.stock_size += view->history.turns[i].kind == TURN_DRAW;
    return situation;
}

Situation situation_of(const SeatView *view)
{
    Situation situation = situation_at_start(view);
    for (int i = 0; i < view->history.count; i++)
        situation_follow(&situation, &view->history.turns[i]);
    return situation;
}

static TileSet tiles_that_open_before(Tile opener)
{
    TileSet tiles = 0;
    for (int tile = 0; tile < TILE_COUNT; tile++) {
        if (round_opening_rank((Tile)tile) > round_opening_rank(opener))
            tiles |= tileset_of((Tile)tile);
    }
    return tiles;
}

TileSet situation_rules_out(const Situation *situation, const Turn *turn, Seat seat)
{
    if (turn->kind == TURN_OPEN)
        return tiles_that_open_before(move_tile(turn->move));
    return turn->kind != TURN_PLAY && seat == turn->seat ? line_fitting(&situation->line, ALL_TILES)
                                                         : 0;
}

void situation_follow(Situation *situation, const Turn *turn)
{
    Seat seat = turn->seat;
    if (turn->kind == TURN_DRAW) {
        situation->lacking[seat] = 0; /* the new tile may be one that they lacked */
        situation->sizes[seat]++;
        situation->stock_size--;
    }
    for (Seat other = 0; turn->kind != TURN_PLAY && other < situation->seats; other++)
        situation->lacking[other] |= situation_rules_out(situation, turn, other);
    if (turn_lays_tile(turn)) {
        line_extend(&situation->line, turn->move);
        situation->unplayed &= ~tileset_of(move_tile(turn->move));
        situation->sizes[seat]--;
    }
    situation->turn = turn->kind == TURN_DRAW ? seat : seat + 1 < situation->seats ? seat + 1 : 0;
}

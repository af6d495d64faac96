#include "tests/support/every_deal.h"

#include "tests/support/seeded_rounds.h"

static GArray *no_rounds(void)
{
    return g_array_new(false, false, sizeof(Round));
}

static void deal_out(const Round *round, Deal deal, TileSet hidden, GArray *found)
{
    Round twin;
    if (!hidden) {
        if (replays_on(round, &deal, &twin))
            g_array_append_val(found, twin);
        return;
    }
    TileSet tile = tileset_of(tileset_pop(&hidden));
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        Deal more = deal;
        more.hands[seat] |= tile;
        if (tileset_count(more.hands[seat]) <= HAND_SIZE)
            deal_out(round, more, hidden, found);
    }
}

GArray *every_deal(const Round *round)
{
    TileSet hidden = ALL_TILES & ~round->line.played & ~round->hands[round->turn];
    Deal deal = round->deal;
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        deal.hands[seat] &= ~hidden;
    GArray *found = no_rounds();
    deal_out(round, deal, hidden, found);
    return found;
}

GArray *every_deal_after(const GArray *rounds, Move move)
{
    GArray *later = no_rounds();
    for (guint i = 0; i < rounds->len; i++) {
        Round round = g_array_index(rounds, Round, i);
        if (round_play(&round, round.turn, move, false) == MOVE_OK)
            g_array_append_val(later, round);
    }
    return later;
}

/* Who is on turn shows who has passed, so each case is told from the others. */
static bool is_won_with_turn(const GArray *rounds, Seat seat, Seat turn)
{
    g_autoptr(GArray) alike = no_rounds();
    TileSet tiles = 0;
    for (const Round *round = (const Round *)rounds->data;
         round < (const Round *)rounds->data + rounds->len; round++) {
        if (!round_is_over(round) && round->turn == turn) {
            g_array_append_vals(alike, round, 1);
            tiles |= round->hands[turn];
        }
    }
    if (!alike->len)
        return true;
    MoveList moves = line_moves(&g_array_index(alike, Round, 0).line, tiles);
    for (int i = 0; i < moves.count; i++) {
        g_autoptr(GArray) later = every_deal_after(alike, moves.moves[i]);
        if (every_deal_is_won(later, seat) == (turn == seat))
            return turn == seat;
    }
    return turn != seat;
}

bool every_deal_is_won(const GArray *rounds, Seat seat)
{
    for (guint i = 0; i < rounds->len; i++) {
        const Round *round = &g_array_index(rounds, Round, i);
        if (round_is_over(round) && round->outcome.side != seat % 2)
            return false;
    }
    for (Seat turn = 0; turn < MAX_SEATS; turn++) {
        if (!is_won_with_turn(rounds, seat, turn))
            return false;
    }
    return true;
}

bool every_deal_wins_openly(const Round *round, Seat seat)
{
    if (round_is_over(round))
        return round->outcome.side == seat % 2;
    bool is_ours = round->turn % 2 == seat % 2;
    MoveList moves = round_moves(round, round->turn);
    for (int i = 0; i < moves.count; i++) {
        Round later = *round;
        handle_play(&later, moves.moves[i]);
        if (every_deal_wins_openly(&later, seat) == is_ours)
            return is_ours;
    }
    return !is_ours;
}

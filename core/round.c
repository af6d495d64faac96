#include "core/round.h"

static void note(Round *round, Turn turn)
{
    round->history.turns[round->history.count++] = turn;
}

static bool can_play(const Round *round, Seat seat)
{
    return line_fitting(&round->line, round->hands[seat]) != 0;
}

static bool anyone_can_play(const Round *round)
{
    for (Seat seat = 0; seat < round->deal.seats; seat++) {
        if (can_play(round, seat))
            return true;
    }
    return false;
}

static Seat seat_after(const Round *round, Seat seat)
{
    return (seat + 1) % round->deal.seats;
}

/* Draws and passes until the seat on turn has a move, or the round is over. */
static void find_next_move(Round *round)
{
    while (!round_is_over(round) && !can_play(round, round->turn)) {
        if (round_stock_left(round) > 0) {
            round->hands[round->turn] |= tileset_of(round->deal.stock[round->stock_used++]);
            note(round, (Turn){.kind = TURN_DRAW, .seat = round->turn});
        } else if (rules_single_game(&round->rules)) {
            round->outcome = outcome_without_winner(ENDING_STOCK_EMPTY);
        } else if (!anyone_can_play(round)) {
            round->outcome = outcome_of(&round->rules, round->deal.seats, round->hands);
        } else {
            note(round, (Turn){.kind = TURN_PASS, .seat = round->turn});
            round->turn = seat_after(round, round->turn);
        }
    }
}

static void lay(Round *round, Turn turn)
{
    if (round->line.length == 0)
        round->leader = turn.seat;
    round->hands[turn.seat] &= ~tileset_of(move_tile(turn.move));
    line_extend(&round->line, turn.move);
    note(round, turn);
    round->turn = seat_after(round, turn.seat);
    if (!round->hands[turn.seat])
        round->outcome = outcome_of(&round->rules, round->deal.seats, round->hands);
    find_next_move(round);
}

void round_start(Round *round, const Rules *rules, const Deal *deal, Opening opening)
{
    *round = (Round){
        .rules = *rules,
        .deal = *deal,
        .opening = opening,
        .leader = opening.seat,
        .turn = opening.seat,
        .outcome = outcome_without_winner(ENDING_NONE),
    };
    for (Seat seat = 0; seat < deal->seats; seat++)
        round->hands[seat] = deal->hands[seat];

    if (opening.kind == OPENING_STOCK) {
        Tile first = deal->stock[round->stock_used++];
        line_extend(&round->line, move_of(first, TILE_LOW[first]));
        find_next_move(round);
    } else if (opening.kind == OPENING_DOUBLE_SIX) {
        Seat holder = 0;
        while (!tileset_has(round->hands[holder], DOUBLE_SIX))
            holder++;
        lay(round, (Turn){TURN_OPEN, holder, move_of(DOUBLE_SIX, MAX_PIPS), false});
    }
}

static bool either_partner_may_lead(const Round *round)
{
    return round->line.length == 0 && round->opening.kind == OPENING_EITHER_PARTNER;
}

bool round_awaits(const Round *round, Seat seat)
{
    if (round_is_over(round))
        return false;
    return seat == round->turn ||
           (either_partner_may_lead(round) && seat == seat_partner(round->turn));
}

MoveError round_check(const Round *round, Seat seat, Move move)
{
    if (round_is_over(round))
        return MOVE_ROUND_OVER;
    if (!round_awaits(round, seat))
        return MOVE_OUT_OF_TURN;
    if (!line_accepts(&round->line, move))
        return MOVE_DOES_NOT_FIT;
    return tileset_has(round->hands[seat], move_tile(move)) ? MOVE_OK : MOVE_NOT_HELD;
}

MoveError round_play(Round *round, Seat seat, Move move, bool stand_in)
{
    MoveError error = round_check(round, seat, move);
    if (error == MOVE_OK)
        lay(round, (Turn){TURN_PLAY, seat, move, stand_in});
    return error;
}

bool round_yield_lead(Round *round, Seat seat)
{
    if (!either_partner_may_lead(round) || !round_awaits(round, seat))
        return false;
    round->opening = (Opening){OPENING_SEAT, seat_partner(seat)};
    round->leader = round->turn = round->opening.seat;
    return true;
}

MoveList round_moves(const Round *round, Seat seat)
{
    return line_moves(&round->line, round_awaits(round, seat) ? round->hands[seat] : 0);
}

int round_choices(const Round *round)
{
    int choices = 0;
    for (int i = 0; i < round->history.count; i++)
        choices += round->history.turns[i].kind == TURN_PLAY;
    return choices;
}

Round round_rewound(const Round *round, int choices)
{
    Round earlier;
    round_start(&earlier, &round->rules, &round->deal, round->opening);
    for (int i = 0; i < round->history.count && choices > 0; i++) {
        if (round->history.turns[i].kind == TURN_PLAY) {
            lay(&earlier, round->history.turns[i]);
            choices--;
        }
    }
    return earlier;
}

#include "core/round.h"

static Turn *note(Round *round, Turn turn)
{
    Turn *noted = &round->history.turns[round->history.count++];
    *noted = turn;
    return noted;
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

/* Gives the tile of that turn its points, which may win the match. */
static void score_in_play(Round *round, Turn *turn, int points)
{
    if (points == 0)
        return;
    Side side = rules_side_of(&round->rules, turn->seat);
    turn->points = (short)points;
    round->scored[side] += points;
    if (round->needs[side] && round->scored[side] >= round->needs[side])
        round->outcome = (Outcome){ENDING_TARGET, side, turn->seat, 0};
}

static bool is_capicua(const Line *line, Move move)
{
    return move.touching != move.open &&
           line_open_numbers(line) == (1U << move.touching | 1U << move.open);
}

static void lay(Round *round, Turn turn)
{
    const Rules *rules = &round->rules;
    if (round->line.length == 0)
        round->leader = turn.seat;
    round->hands[turn.seat] &= ~tileset_of(move_tile(turn.move));
    bool goes_out = !round->hands[turn.seat];
    if (goes_out && is_capicua(&round->line, turn.move))
        round->capicua = rules->bonuses[BONUS_CAPICUA];
    Turn *noted = note(round, turn);
    score_in_play(round, noted, line_points_for(&round->line, turn.move));
    line_extend(&round->line, turn.move);
    round->turn = seat_after(round, turn.seat);
    if (goes_out && !round_is_over(round)) {
        round->outcome = outcome_of(rules, round->deal.seats, round->hands);
        round->outcome.points += round->capicua;
    }
    find_next_move(round);
    if (round->turn == turn.seat && !round_is_over(round))
        score_in_play(round, noted, rules->bonuses[BONUS_ALL_PASS]);
}

int round_opening_rank(Tile tile)
{
    int weight = tile_pips(tile) + (tileset_has(DOUBLE_TILES, tile) ? 2 * SUIT_COUNT : 0);
    return weight * SUIT_COUNT + TILE_HIGH[tile];
}

static void open_with_highest(Round *round)
{
    Turn opening = {.kind = TURN_OPEN};
    int best = -1;
    for (Seat seat = 0; seat < round->deal.seats; seat++) {
        for (TileSet hand = round->hands[seat]; hand;) {
            Tile tile = tileset_pop(&hand);
            if (round_opening_rank(tile) > best) {
                best = round_opening_rank(tile);
                opening.seat = seat;
                opening.move = move_of(tile, TILE_HIGH[tile]);
            }
        }
    }
    lay(round, opening);
}

void round_start_needing(Round *round, const Rules *rules, const Deal *deal, Opening opening,
                         const int needs[MAX_SIDES])
{
    *round = (Round){
        .rules = rules_at_table(rules, deal->seats),
        .deal = *deal,
        .opening = opening,
        .line.kind = rules_line(rules),
        .leader = opening.seat,
        .turn = opening.seat,
        .outcome = outcome_without_winner(ENDING_NONE),
    };
    for (Seat seat = 0; seat < deal->seats; seat++)
        round->hands[seat] = deal->hands[seat];
    for (Side side = 0; side < MAX_SIDES; side++)
        round->needs[side] = needs[side];

    if (opening.kind == OPENING_STOCK) {
        Tile first = deal->stock[round->stock_used++];
        line_extend(&round->line, move_of(first, TILE_LOW[first]));
        find_next_move(round);
    } else if (opening.kind == OPENING_DOUBLE_SIX || opening.kind == OPENING_HIGHEST) {
        open_with_highest(round);
    }
}

void round_start(Round *round, const Rules *rules, const Deal *deal, Opening opening)
{
    round_start_needing(round, rules, deal, opening, (const int[MAX_SIDES]){0});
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
        lay(round, (Turn){TURN_PLAY, seat, line_listed(&round->line, move), stand_in, 0});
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
    round_start_needing(&earlier, &round->rules, &round->deal, round->opening, round->needs);
    for (int i = 0; i < round->history.count && choices > 0; i++) {
        if (round->history.turns[i].kind == TURN_PLAY) {
            lay(&earlier, round->history.turns[i]);
            choices--;
        }
    }
    return earlier;
}

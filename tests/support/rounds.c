#include "tests/support/rounds.h"

#include "core/notation.h"
#include "core/record.h"
#include "tests/support/test.h"

Rules rounds_rules(const char *words)
{
    Rules rules = PRESETS[PRESET_PARTNERSHIP].rules;
    assert_int_equal(rules_parse(&rules, words), RULES_OK);
    return rules;
}

/* Reads one move of a list, and the comma after it. */
static Move next_move(const char **text)
{
    Move move = {0};
    assert_true(notation_read_move(text, &move));
    move = move_on(move, notation_read_arm(text));
    notation_skip(text, ",");
    return move;
}

Move rounds_move(const char *text)
{
    return next_move(&text);
}

TileSet rounds_tiles(const char *text)
{
    TileSet hands[MAX_SEATS];
    assert_int_equal(rounds_hands(text, hands), 1);
    return hands[0];
}

int rounds_hands(const char *text, TileSet hands[MAX_SEATS])
{
    int count = 0;
    do {
        hands[count] = 0;
        notation_read_tiles(&text, &hands[count++]);
    } while (count < MAX_SEATS && notation_skip(&text, "/"));
    assert_string_equal(text, "");
    return count;
}

Line rounds_line(const char *moves)
{
    return rounds_line_of(LINE_PLAIN, moves);
}

Line rounds_line_of(LineKind kind, const char *moves)
{
    Line line = line_empty(kind);
    while (*moves) {
        Move move = next_move(&moves);
        assert_true(line_accepts(&line, move));
        line_extend(&line, move);
    }
    return line;
}

Round rounds_position(const char *rules, const char *moves, const char *hands, const char *stock)
{
    Round round = {
        .rules = rounds_rules(rules),
        .outcome = outcome_without_winner(ENDING_NONE),
    };
    round.deal.seats = rounds_hands(hands, round.hands);
    round.rules = rules_at_table(&round.rules, round.deal.seats);
    round.line = rounds_line_of(rules_line(&round.rules), moves);
    while (*stock)
        round.deal.stock[round.deal.stock_size++] = move_tile(next_move(&stock));
    return round;
}

Round rounds_from_record(const char *rules, const char *record)
{
    Rules parsed = rounds_rules(rules);
    Round round = {0};
    assert_int_equal(record_replay(record, &parsed, &round), REPLAY_OK);
    return round;
}

void rounds_play(Round *round, Seat seat, const char *move)
{
    assert_int_equal(round_play(round, seat, rounds_move(move), false), MOVE_OK);
}

Round rounds_deal(const Match *match, Opening opening, Rng *rng)
{
    Deal deal = deal_shuffled(&match->rules, match->seats, rng_source(rng));
    Round round;
    match_start_round(match, &round, &deal, opening);
    return round;
}

void rounds_play_any(Round *round, Rng *rng)
{
    Seat seat = round->turn;
    if (round_awaits(round, seat_partner(seat)) && rng_below(rng, 2))
        seat = seat_partner(seat);
    MoveList list = round_moves(round, seat);
    assert_true(list.count > 0);
    Move move = list.moves[rng_below(rng, (uint32_t)list.count)];
    assert_int_equal(round_play(round, seat, move, rng_below(rng, 4) == 0), MOVE_OK);
}

bool rounds_extend_any(Line *line, bool doubles_first, Rng *rng)
{
    TileSet fitting = line_fitting(line, ALL_TILES & ~line->played);
    if (doubles_first && (fitting & DOUBLE_TILES))
        fitting &= DOUBLE_TILES;
    MoveList list = line_moves(line, fitting);
    if (list.count > 0)
        line_extend(line, list.moves[rng_below(rng, (uint32_t)list.count)]);
    return list.count > 0;
}

void rounds_assert_same_history(const History *a, const History *b)
{
    assert_int_equal(a->count, b->count);
    for (int i = 0; i < a->count; i++) {
        assert_int_equal(a->turns[i].kind, b->turns[i].kind);
        assert_int_equal(a->turns[i].seat, b->turns[i].seat);
        assert_true(move_equals(a->turns[i].move, b->turns[i].move));
        assert_int_equal(a->turns[i].stand_in, b->turns[i].stand_in);
        assert_int_equal(a->turns[i].points, b->turns[i].points);
    }
}

void rounds_assert_same(const Round *a, const Round *b)
{
    assert_memory_equal(&a->rules, &b->rules, sizeof a->rules);
    assert_memory_equal(a->deal.hands, b->deal.hands, sizeof a->deal.hands);
    assert_memory_equal(a->deal.stock, b->deal.stock, sizeof a->deal.stock);
    assert_int_equal(a->deal.redealt, b->deal.redealt);
    assert_memory_equal(&a->opening, &b->opening, sizeof a->opening);
    assert_memory_equal(a->hands, b->hands, sizeof a->hands);
    assert_int_equal(round_stock_left(a), round_stock_left(b));
    assert_memory_equal(&a->line, &b->line, sizeof a->line);
    rounds_assert_same_history(&a->history, &b->history);
    assert_memory_equal(a->needs, b->needs, sizeof a->needs);
    assert_memory_equal(a->scored, b->scored, sizeof a->scored);
    assert_int_equal(a->leader, b->leader);
    assert_int_equal(a->turn, b->turn);
    assert_memory_equal(&a->outcome, &b->outcome, sizeof a->outcome);
}

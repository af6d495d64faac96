#include "core/record.h"
#include "tests/support/rounds.h"
#include "tests/support/test.h"

static void assert_every_tile_is_in_one_place(const Round *round)
{
    TileSet seen = round->line.played;
    int count = round->line.length + round_stock_left(round);
    for (int i = round->stock_used; i < round->deal.stock_size; i++)
        seen |= tileset_of(round->deal.stock[i]);
    for (Seat seat = 0; seat < round->deal.seats; seat++) {
        seen |= round->hands[seat];
        count += tileset_count(round->hands[seat]);
    }
    assert_int_equal(seen, ALL_TILES);
    assert_int_equal(count, 28);
}

static void assert_line_is_legal(const Line *line)
{
    TileSet seen = 0;
    for (int i = 0; i < line->length; i++) {
        seen |= tileset_of(tile_of(line->tiles[i].left, line->tiles[i].right));
        if (i > 0)
            assert_int_equal(line->tiles[i - 1].right, line->tiles[i].left);
    }
    assert_int_equal(seen, line->played);
}

/* Goes through the history with hands and ends of its own. */
static void assert_turns_follow_the_rules(const Round *round)
{
    Deal deal = round->deal;
    int drawn = 0;
    Line line = {0};
    if (deal.stock_size) {
        line_extend(&line, move_of(deal.stock[0], TILE_LOW[deal.stock[0]]));
        drawn++;
    }
    Seat seat = round->leader;
    for (int i = 0; i < round->history.count; i++) {
        const Turn *turn = &round->history.turns[i];
        assert_int_equal(turn->seat, seat);
        assert_int_equal(turn_lays_tile(turn), line_fitting(&line, deal.hands[seat]) != 0);
        if (turn->kind == TURN_DRAW) {
            deal.hands[seat] |= tileset_of(deal.stock[drawn++]);
            continue;
        }
        if (turn->kind == TURN_PASS) {
            assert_int_equal(drawn, deal.stock_size);
        } else {
            deal.hands[seat] ^= tileset_of(move_tile(turn->move));
            line_extend(&line, turn->move);
        }
        seat = (seat + 1) % deal.seats;
    }
    assert_memory_equal(deal.hands, round->hands, sizeof deal.hands);
}

static void assert_sound(const Round *round)
{
    assert_every_tile_is_in_one_place(round);
    assert_line_is_legal(&round->line);
    assert_turns_follow_the_rules(round);
    Round replayed;
    assert_int_equal(record_replay(record_of(round).text, &round->rules, &replayed), REPLAY_OK);
    rounds_assert_same(round, &replayed);
}

static void play_and_check(Round *round, Rng *rng)
{
    assert_sound(round);
    while (!round_is_over(round)) {
        Round before = *round;
        rounds_play_any(round, rng);
        assert_sound(round);
        Round rewound = round_rewound(round, round_choices(&before));
        rounds_assert_same(&rewound, &before);
    }
}

static void check_matches(const char *words, int seats, int rounds)
{
    Rules rules = rounds_rules(words);
    Rng rng = {1};
    int winners = 0;
    while (rounds > 0) {
        Match match = match_new(&rules, seats);
        for (Opening opening = match_first_opening(&match); !match.over; rounds--) {
            for (Side side = 0; side < match_sides(&match); side++)
                assert_in_range(match.score[side], 0, rules.target - 1);
            Round round = rounds_deal(&match, opening, &rng);
            play_and_check(&round, &rng);
            match_score(&match, round.outcome);
            opening = match_opening_after(&match, &round);
        }
        winners += match.winner != NO_SIDE;
    }
    assert_true(winners > 0);
}

TEST(partnership_matches_stay_sound_under_every_preset_and_house_rule)
{
    const char *const rules[] = {"partnership", "latin", "all-pips",
                                 "six-love",    "1",     "lead=double-six redeal=6"};
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++)
        check_matches(rules[i], 4, 200);
}

TEST(draw_matches_stay_sound_with_two_players_and_with_three)
{
    for (int seats = 2; seats <= 3; seats++) {
        check_matches("draw", seats, 200);
        check_matches("draw 100", seats, 200);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(partnership_matches_stay_sound_under_every_preset_and_house_rule),
        cmocka_unit_test(draw_matches_stay_sound_with_two_players_and_with_three),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "tests/support/rounds.h"
#include "tests/support/test.h"

static void assert_outcome(const char *words, const char *hands_left, Outcome expected)
{
    Rules rules = rounds_rules(words);
    TileSet hands[MAX_SEATS];
    int seats = rounds_hands(hands_left, hands);
    Outcome outcome = outcome_of(&rules, seats, hands);
    assert_int_equal(outcome.ending, expected.ending);
    assert_int_equal(outcome.side, expected.side);
    assert_int_equal(outcome.seat, expected.seat);
    assert_int_equal(outcome.points, expected.points);
}

static const Outcome VOID = {ENDING_VOID, NO_SIDE, NO_SEAT, 0};

TEST(going_out_scores_both_opponents_pips_and_not_the_partners)
{
    assert_outcome("", "/1-2,0-4/6-6/5-5", (Outcome){ENDING_OUT, 0, 0, 17});
    assert_outcome("", "1-2/6-6/5-5/", (Outcome){ENDING_OUT, 1, 3, 13});
}

TEST(going_out_beats_a_hand_with_no_pips)
{
    assert_outcome("", "0-0//1-1/2-2", (Outcome){ENDING_OUT, 1, 1, 2});
}

TEST(the_second_teams_second_player_wins_a_block_when_lightest)
{
    assert_outcome("", "1-2/6-6/2-2/0-1", (Outcome){ENDING_BLOCKED, 1, 3, 7});
}

TEST(partners_tied_for_lightest_win)
{
    assert_outcome("", "4-4/1-2/5-5/0-3", (Outcome){ENDING_BLOCKED, 1, 1, 18});
}

TEST(opponents_tied_for_lightest_void_the_round)
{
    assert_outcome("", "1-2/0-3/5-5/6-6", VOID);
    assert_outcome("", "6-6/2-2/1-3/0-4", VOID);
}

TEST(a_tie_between_heavier_hands_does_not_matter)
{
    assert_outcome("", "1-2/0-3/0-1/6-6", (Outcome){ENDING_BLOCKED, 0, 2, 15});
}

TEST(by_team_the_lighter_total_wins_a_block_and_equal_totals_void_it)
{
    assert_outcome("block=team", "2-2/6-6/1-2/0-1", (Outcome){ENDING_BLOCKED, 0, 2, 13});
    assert_outcome("block=team", "0-1/2-2/4-5/3-3", VOID);
}

TEST(counting_all_scores_every_pip_left)
{
    assert_outcome("count=all", "/1-2/6-6/5-5", (Outcome){ENDING_OUT, 0, 0, 25});
    assert_outcome("all-pips", "2-2/6-6/1-2/0-1", (Outcome){ENDING_BLOCKED, 0, 2, 20});
}

TEST(six_love_counts_the_round_and_no_pips)
{
    assert_outcome("six-love", "6-6//5-5/4-4", (Outcome){ENDING_OUT, 1, 1, 1});
    assert_outcome("six-love", "1-2/0-3/5-5/6-6", VOID);
}

TEST(a_single_draw_game_is_won_without_points)
{
    assert_outcome("draw", "6-6/5-5/", (Outcome){ENDING_OUT, 2, 2, 0});
}

TEST(a_draw_game_played_on_scores_the_others_pips_and_nothing_for_a_tie)
{
    assert_outcome("draw 100", "6-6/5-5/", (Outcome){ENDING_OUT, 2, 2, 22});
    assert_outcome("draw 100", "6-6/0-1", (Outcome){ENDING_BLOCKED, 1, 1, 12});
    assert_outcome("draw 100", "1-2/6-6/0-3", VOID);
}

static int lesser(int a, int b)
{
    return a < b ? a : b;
}

TEST(every_order_of_weights_gives_the_block_to_the_right_team)
{
    Rules by_player = rounds_rules("");
    Rules by_team = rounds_rules("block=team");
    for (int weights = 0; weights < 256; weights++) {
        int pips[MAX_SEATS];
        TileSet hands[MAX_SEATS];
        for (Seat seat = 0; seat < MAX_SEATS; seat++) {
            pips[seat] = weights >> 2 * seat & 3;
            hands[seat] = tileset_of(tile_of(0, pips[seat]));
        }
        int gap = lesser(pips[0], pips[2]) - lesser(pips[1], pips[3]);
        assert_int_equal(outcome_of(&by_player, 4, hands).side, gap ? gap > 0 : NO_SIDE);
        gap = pips[0] + pips[2] - pips[1] - pips[3];
        assert_int_equal(outcome_of(&by_team, 4, hands).side, gap ? gap > 0 : NO_SIDE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(going_out_scores_both_opponents_pips_and_not_the_partners),
        cmocka_unit_test(going_out_beats_a_hand_with_no_pips),
        cmocka_unit_test(the_second_teams_second_player_wins_a_block_when_lightest),
        cmocka_unit_test(partners_tied_for_lightest_win),
        cmocka_unit_test(opponents_tied_for_lightest_void_the_round),
        cmocka_unit_test(a_tie_between_heavier_hands_does_not_matter),
        cmocka_unit_test(by_team_the_lighter_total_wins_a_block_and_equal_totals_void_it),
        cmocka_unit_test(counting_all_scores_every_pip_left),
        cmocka_unit_test(six_love_counts_the_round_and_no_pips),
        cmocka_unit_test(a_single_draw_game_is_won_without_points),
        cmocka_unit_test(a_draw_game_played_on_scores_the_others_pips_and_nothing_for_a_tie),
        cmocka_unit_test(every_order_of_weights_gives_the_block_to_the_right_team),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

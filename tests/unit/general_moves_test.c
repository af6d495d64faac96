/* Positions of Block, All Fives and the bonuses that have one right move. */
#include "core/cpu/cpu.h"
#include "core/cpu/search.h"
#include "core/cpu/stakes.h"
#include "tests/support/rounds.h"
#include "tests/support/test.h"

static const CpuBudget BUDGET = {.seed = 1, .samples = 200};

/* Seat 0 leads, and the tiles that are not named are left over, from the lightest suit up. */
static Round dealt(const char *words, const char *hands)
{
    Rules rules = rounds_rules(words);
    Deal deal = {0};
    deal.seats = rounds_hands(hands, deal.hands);
    TileSet rest = rules_tiles(&rules, deal.seats);
    for (Seat seat = 0; seat < deal.seats; seat++)
        rest &= ~deal.hands[seat];
    while (rest)
        deal.stock[deal.stock_size++] = tileset_pop(&rest);
    assert_true(deal_is_whole(&deal, &rules));
    Round round;
    round_start(&round, &rules, &deal, (Opening){OPENING_SEAT, 0});
    return round;
}

static SeatView view_at(const Round *round, int ours, int theirs)
{
    SeatView view = view_of(round, NULL, round->turn);
    view.plays_for_match = true;
    view.score[0] = ours;
    view.score[1] = theirs;
    return view;
}

static void assert_expert_plays(const SeatView *view, const char *move)
{
    assert_true(line_moves(&view->line, view->hand).count > 1);
    assert_true(move_equals(cpu_choose(view, CPU_EXPERT, &BUDGET), rounds_move(move)));
}

TEST(in_block_it_keeps_the_ends_that_the_other_has_passed_on)
{
    Round round = dealt("block", "6-6,6-5,5-5,5-4,6-4,4-4,4-3/0-0,0-1,1-1,0-2,1-2,2-2,3-3");
    const char *run[] = {"6-6", "6-5", "5-5", "5-4", "6-4"};
    for (int i = 0; i < 5; i++)
        rounds_play(&round, 0, run[i]);
    SeatView view = view_of(&round, NULL, 0);
    assert_expert_plays(&view, "4-4");
}

TEST(a_five_that_wins_the_match_comes_before_a_heavier_tile)
{
    Round round = dealt("fives", "4-1,6-6,6-5,6-3,6-2,4-4,3-3/0-0,0-1,1-1,0-2,1-2,2-2,0-3");
    SeatView view = view_at(&round, 145, 145);
    assert_expert_plays(&view, "4-1");
}

TEST(of_two_ends_with_one_number_it_takes_the_one_that_scores)
{
    Round round = dealt("fives", "4-4,1-2,4-6,0-0,0-1,1-1,3-3/4-1,2-4,0-2,2-2,0-3,1-3,2-3");
    const char *run[] = {"4-4", "4-1", "1-2", "2-4"};
    for (int i = 0; i < 4; i++)
        rounds_play(&round, i % 2, run[i]);
    SeatView view = view_at(&round, 140, 145);
    Move move = cpu_choose(&view, CPU_EXPERT, &BUDGET);
    assert_int_equal(line_moves(&view.line, view.hand).count, 2);
    assert_int_equal(move.arm, ARM_LEFT);
    assert_int_equal(line_points_for(&view.line, move), 10);
}

TEST(it_counts_the_bonus_for_making_all_pass)
{
    Round round = dealt("dominican", "0-0,0-1,0-2,0-3,0-4,0-5,0-6/1-1,1-2,2-2,1-3,2-3,3-3,1-4/"
                                     "2-4,3-4,4-4,1-5,2-5,3-5,4-5/5-5,1-6,2-6,3-6,4-6,5-6,6-6");
    SeatView view = view_at(&round, 175, 199);
    assert_expert_plays(&view, "0-0");

    /* The same seed gives the same rollouts, so only their counting can differ. */
    view.plays_for_match = false;
    Gap counted = search_gap(&view, rounds_move("0-0"), rounds_move("6-0"), &BUDGET);
    view.rules.bonuses[BONUS_ALL_PASS] = view.rules.bonuses[BONUS_CAPICUA] = 0;
    Gap ignored = search_gap(&view, rounds_move("0-0"), rounds_move("6-0"), &BUDGET);
    assert_true(counted.mean != ignored.mean);
}

static double worth_of(const SeatView *view, const Round *finished)
{
    Stakes stakes = stakes_of(view);
    return stakes_round_worth(&stakes, view, finished);
}

TEST(points_in_play_count_towards_every_goal)
{
    Round round = dealt("fives", "4-1,6-6,6-5,6-3,6-2,4-4,3-3/0-0,0-1,1-1,0-2,1-2,2-2,0-3");
    Round finished = round;
    finished.scored[0] = 30;
    finished.scored[1] = 5;
    finished.outcome = (Outcome){ENDING_OUT, 1, 1, 10};

    SeatView view = view_of(&round, NULL, 0);
    assert_float_equal(worth_of(&view, &finished), 15, 0);
    view = view_at(&round, 0, 0);
    assert_in_range(worth_of(&view, &finished), 51, 70);
    view = view_at(&round, 0, 135);
    assert_float_equal(worth_of(&view, &finished), 0, 0);
    view = view_at(&round, 0, 0);
    view.rules.target = ONE_ROUND;
    assert_float_equal(worth_of(&view, &finished), 100, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_block_it_keeps_the_ends_that_the_other_has_passed_on),
        cmocka_unit_test(a_five_that_wins_the_match_comes_before_a_heavier_tile),
        cmocka_unit_test(of_two_ends_with_one_number_it_takes_the_one_that_scores),
        cmocka_unit_test(it_counts_the_bonus_for_making_all_pass),
        cmocka_unit_test(points_in_play_count_towards_every_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "core/coach/review.h"
#include "core/cpu/search.h"
#include "tests/support/seeded_rounds.h"

#include <math.h>
#include <string.h>

enum { EVERYONE = (1 << MAX_SEATS) - 1 };

static const CpuBudget BUDGET = {.samples = REVIEW_SAMPLES / 4};

/* A review is slow, so most tests have stand-ins make all but a few of the moves. */
static Round with_stand_ins(Round round, int from_turn, int to_turn)
{
    for (int i = 0; i < round.history.count; i++)
        round.history.turns[i].stand_in = i < from_turn || i >= to_turn;
    return round;
}

static Round finished_round(int game, Rng *rng)
{
    Round round = dealt_round(game, rng);
    play_until(&round, TILE_COUNT, rng);
    return round;
}

static void assert_holds_up(const Round *round, const Remark *remark)
{
    Round before = round_rewound(round, remark->choice);
    Round after = round_rewound(round, remark->choice + 1);
    const Turn *turn = &after.history.turns[before.history.count];
    assert_int_equal(turn->seat, remark->seat);
    assert_true(move_equals(turn->move, remark->played));
    assert_false(turn->stand_in || move_equals(remark->other, remark->played));
    assert_int_equal(round_check(&before, remark->seat, remark->other), MOVE_OK);

    SeatView view = view_of(&before, NULL, remark->seat);
    Gap again =
        search_gap(&view, remark->played, remark->other, &(CpuBudget){.seed = 99, .samples = 1000});
    assert_true(again.mean * remark->worth > 0);
    assert_true(fabs(again.mean - remark->worth) < 0.5 + 5 * again.error);
}

TEST(remarks_praise_and_fault_real_moves_and_hold_up_on_other_deals)
{
    Rng rng = {1};
    int praised = 0;
    int faulted = 0;
    for (int game = 0; game < GAME_TOTAL; game += 2) {
        Round round = with_stand_ins(finished_round(game, &rng), 12, 17);
        Review review = review_round(&round, EVERYONE, &(Advice){0}, &BUDGET);
        for (int i = 0; i < review.count; i++) {
            assert_holds_up(&round, &review.remarks[i]);
            assert_true(i == 0 || review.remarks[i].choice > review.remarks[i - 1].choice);
            praised += review.remarks[i].worth > 0;
            faulted += review.remarks[i].worth < 0;
        }
    }
    assert_true(praised > 0 && faulted > 0);
}

TEST(a_remark_depends_on_nothing_that_its_player_could_not_see)
{
    Rng rng = {2};
    for (int remarks = 0; remarks < 2;) {
        Round round = dealt_round(0, &rng);
        play_until(&round, 13, &rng);
        if (round_is_over(&round))
            continue;
        int turn = round.history.count;
        Move move = any_move(&round, &rng);
        Round twins[] = {round, twin_for(&round, round.turn, &rng)};
        assert_memory_not_equal(twins[0].hands, twins[1].hands, sizeof round.hands);
        Review reviews[2];
        for (int i = 0; i < 2; i++) {
            handle_play(&twins[i], move);
            play_until(&twins[i], TILE_COUNT, &rng);
            twins[i] = with_stand_ins(twins[i], turn, turn + 1);
            reviews[i] = review_round(&twins[i], EVERYONE, &(Advice){0}, &BUDGET);
        }
        assert_int_equal(reviews[0].count, reviews[1].count);
        assert_int_equal(reviews[0].remarks[0].worth, reviews[1].remarks[0].worth);
        assert_true(move_equals(reviews[0].remarks[0].other, reviews[1].remarks[0].other));
        remarks += reviews[0].count;
    }
}

TEST(it_is_silent_on_a_choice_that_makes_little_difference)
{
    Rng rng = {3};
    for (int close_calls = 0; close_calls < 3;) {
        Round round = dealt_round(0, &rng);
        play_until(&round, 18, &rng);
        MoveList list = round_moves(&round, round.turn);
        if (round_is_over(&round) || list.count != 2)
            continue;
        SeatView view = view_of(&round, NULL, round.turn);
        Gap gap = search_gap(&view, list.moves[0], list.moves[1],
                             &(CpuBudget){.seed = 9, .samples = 500});
        if (gap.error == 0 || fabs(gap.mean) + 2 * gap.error > 1.2)
            continue;
        int turn = round.history.count;
        play_until(&round, TILE_COUNT, &rng);
        round = with_stand_ins(round, turn, turn + 1);
        assert_int_equal(review_round(&round, EVERYONE, &(Advice){0}, &BUDGET).count, 0);
        close_calls++;
    }
}

TEST(only_the_seats_asked_for_are_reviewed_and_never_a_stand_in)
{
    Rng rng = {4};
    Round round;
    Review review;
    do {
        round = with_stand_ins(finished_round(0, &rng), 14, 18);
        review = review_round(&round, EVERYONE, &(Advice){0}, &BUDGET);
    } while (review.count == 0);
    Seat spared = review.remarks[0].seat;
    review = review_round(&round, EVERYONE & ~(1U << spared), &(Advice){0}, &BUDGET);
    for (int i = 0; i < review.count; i++)
        assert_int_not_equal(review.remarks[i].seat, spared);
    round = with_stand_ins(round, 0, 0);
    assert_int_equal(review_round(&round, EVERYONE, &(Advice){0}, &BUDGET).count, 0);
}

static bool on_the_third_asking(void *times)
{
    return ++*(int *)times >= 3;
}

TEST(an_interruption_ends_it_at_once)
{
    Round round = finished_round(0, &(Rng){1});
    int times = 0;
    Review review = review_round(&round, EVERYONE, &(Advice){0},
                                 &(CpuBudget){1, REVIEW_SAMPLES, on_the_third_asking, &times});
    assert_int_equal(review.count, 0);
    assert_in_range(times, 3, 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(remarks_praise_and_fault_real_moves_and_hold_up_on_other_deals),
        cmocka_unit_test(a_remark_depends_on_nothing_that_its_player_could_not_see),
        cmocka_unit_test(it_is_silent_on_a_choice_that_makes_little_difference),
        cmocka_unit_test(only_the_seats_asked_for_are_reviewed_and_never_a_stand_in),
        cmocka_unit_test(an_interruption_ends_it_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

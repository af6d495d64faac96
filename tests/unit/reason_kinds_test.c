/* Each kind of reason, in a position that calls for it. These are late in their rounds, where
 * little is left to the imagined players' judgement. */
#include "core/coach/explain.h"
#include "tests/support/rounds.h"
#include "tests/support/test.h"

#include <stdlib.h>

enum { SAMPLES = 200 };

/* The figures need only be on the right side of halfway between the two that are expected. */
static void assert_reason(const Round *round, const char *better, const char *other,
                          Reason expected)
{
    SeatView view = view_of(round, NULL, round->turn);
    CpuBudget budget = {.seed = 1, .samples = SAMPLES};
    Reason reason = explain(&(Comparison){&view, rounds_move(better), rounds_move(other)}, &budget);
    assert_int_equal(reason.kind, expected.kind);
    assert_int_equal(reason.evidence, expected.evidence);
    assert_int_equal(reason.seat, expected.seat);
    assert_int_equal(reason.number, expected.number);
    int leeway = abs(expected.with - expected.without) / 2;
    assert_in_range(abs(reason.with - expected.with), 0, leeway);
    assert_in_range(abs(reason.without - expected.without), 0, leeway);

    Reason reversed =
        explain(&(Comparison){&view, rounds_move(other), rounds_move(better)}, &budget);
    assert_int_equal(reversed.kind, REASON_NONE);
}

TEST(it_closes_the_game_with_the_lighter_hand)
{
    /* Left: 22 03 / 24 05 46 / 00 01 11 / 15 26 */
    Round round = rounds_from_record(
        "partnership",
        "hands=2-2,0-3,1-3,3-3,4-5,5-5,1-6/"
        "1-4,2-4,3-4,0-5,2-5,4-6,5-6/0-0,0-1,1-1,0-2,2-3,0-6,3-6/1-2,0-4,4-4,1-5,3-5,2-6,6-6 "
        "open=six 0:6-1 1:1-4 2:6-3 3:4-4 0:3-3 1:4-3 2:3-2 3:2-1 0:1-3 3:3-5 0:5-5 "
        "1:5-2 2:2-0 3:0-4 0:4-5 1:5-6 2:6-0");
    assert_reason(&round, "0-3", "3-0", (Reason){REASON_CLOSES, EVIDENCE_NONE, 0, 0, 100, 0});
}

TEST(it_keeps_the_game_open_with_the_heavier_hand)
{
    /* Left: 14 35 26 / 22 03 33 / 12 23 05 / 34 */
    Round round = rounds_from_record(
        "partnership",
        "hands=1-3,1-4,3-5,4-5,5-5,2-6,4-6/"
        "0-2,2-2,0-3,3-3,0-4,3-6,5-6/0-0,1-2,2-3,0-5,1-5,2-5,1-6/0-1,1-1,2-4,3-4,4-4,0-6,6-6 "
        "open=six 0:6-4 1:4-0 2:0-0 3:6-0 1:0-2 2:2-5 3:0-1 0:5-4 2:1-5 3:4-4 0:5-5 "
        "1:5-6 2:6-1 3:1-1 0:1-3 1:3-6 3:4-2");
    assert_reason(&round, "6-2", "2-6", (Reason){REASON_KEEPS_OPEN, EVIDENCE_NONE, 0, 0, 0, 100});
}

TEST(it_makes_an_opponent_pass_again)
{
    /* Left: 34 25 / 15 55 / 11 22 44 / 13 33 */
    Round round = rounds_from_record(
        "partnership",
        "hands=0-1,0-2,2-3,3-4,0-5,2-5,3-5/"
        "0-0,0-3,1-4,1-5,4-5,5-5,6-6/1-1,2-2,2-4,4-4,1-6,2-6,5-6/1-2,1-3,3-3,0-4,0-6,3-6,4-6 "
        "open=six 2:6-1 3:1-2 0:2-3 1:3-0 2:6-2 3:0-6 0:2-0 1:0-0 2:6-5 3:0-4 0:5-0 "
        "1:4-5 0:5-3 3:3-6 0:0-1 1:1-4 2:4-2 3:6-4");
    assert_reason(&round, "4-3", "2-5", (Reason){REASON_STOPS_NEXT, EVIDENCE_PASSED, 1, 3, 100, 0});
}

TEST(it_shuts_out_an_opponents_suit)
{
    /* Left: 00 02 44 / 24 / 45 06 / 01 16 */
    Round round = rounds_from_record(
        "partnership",
        "hands=0-0,0-2,1-2,1-3,3-3,4-4,3-5/"
        "0-3,2-3,2-4,3-4,1-5,2-5,2-6/2-2,1-4,0-5,4-5,5-5,0-6,5-6/0-1,1-1,0-4,1-6,3-6,4-6,6-6 "
        "open=six 1:6-2 2:2-2 3:6-3 0:3-3 1:3-0 2:0-5 0:5-3 1:3-2 0:2-1 1:2-5 2:5-5 "
        "3:1-1 0:1-3 1:5-1 2:1-4 3:4-6 1:3-4 2:6-5 3:4-0");
    assert_reason(&round, "0-0", "0-2",
                  (Reason){REASON_STOPS_NEXT, EVIDENCE_COVERS_SUIT, 1, 2, 100, 0});
}

TEST(it_opens_a_suit_that_nobody_else_has)
{
    /* Left: 01 23 14 / 02 06 / 44 55 26 / 25 45 */
    Round round = rounds_from_record(
        "partnership",
        "hands=0-1,1-3,2-3,0-4,1-4,2-4,3-6/"
        "1-1,0-2,1-2,0-3,3-5,0-6,6-6/3-3,3-4,4-4,1-5,5-5,2-6,4-6/0-0,2-2,0-5,2-5,4-5,1-6,5-6 "
        "open=six 2:6-4 3:6-5 0:4-0 1:5-3 2:3-3 3:0-5 0:3-1 1:1-2 2:5-1 3:2-2 0:2-4 "
        "1:1-1 2:4-3 3:1-6 0:6-3 1:3-0 3:0-0");
    assert_reason(&round, "0-1", "3-2",
                  (Reason){REASON_STOPS_NEXT, EVIDENCE_LAST_OF_SUIT, 1, 1, 100, 0});
}

TEST(it_spares_the_partner_another_pass)
{
    /* Left: 02 22 14 / 00 15 / 11 06 16 / 01 25 */
    Round round = rounds_from_record(
        "partnership",
        "hands=0-2,2-2,1-4,2-4,4-4,2-6,3-6/"
        "0-0,1-2,3-4,0-5,1-5,4-6,5-6/1-1,3-3,4-5,5-5,0-6,1-6,6-6/0-1,0-3,1-3,2-3,0-4,2-5,3-5 "
        "open=six 0:6-2 1:6-5 2:5-5 3:2-3 0:3-6 1:6-4 2:5-4 3:4-0 0:4-4 1:0-5 3:5-3 "
        "0:4-2 1:2-1 2:3-3 3:1-3 1:3-4 3:3-0");
    assert_reason(&round, "4-1", "0-2",
                  (Reason){REASON_FREES_NEXT, EVIDENCE_SPARES_SUIT, 2, 4, 0, 100});
}

TEST(it_keeps_the_partners_suit_open)
{
    /* Left: 00 03 13 / 33 44 / 34 16 46 / 35 */
    Round round = rounds_from_record(
        "partnership",
        "hands=0-0,2-2,0-3,1-3,2-3,0-4,2-4/"
        "3-3,4-4,0-5,1-5,2-5,0-6,6-6/0-1,1-1,3-4,5-5,1-6,3-6,4-6/0-2,1-2,1-4,3-5,4-5,2-6,5-6 "
        "open=six 2:6-3 3:6-5 0:3-2 1:2-5 2:5-5 3:5-4 0:4-2 1:5-1 2:1-1 3:1-4 0:4-0 "
        "1:0-5 3:2-6 1:6-0 2:0-1 3:1-2 0:2-2 3:2-0");
    assert_reason(&round, "0-3", "0-0",
                  (Reason){REASON_FREES_NEXT, EVIDENCE_OPENS_SUIT, 2, 3, 0, 100});
}

TEST(it_keeps_a_tile_for_the_next_turn)
{
    /* Left: 11 22 15 / 05 55 / 23 44 / 12 13 */
    Round round = rounds_from_record(
        "partnership",
        "hands=1-1,2-2,0-4,1-5,2-5,3-5,1-6/"
        "0-0,0-1,0-3,0-5,4-5,5-5,2-6/0-2,2-3,2-4,3-4,4-4,0-6,3-6/1-2,1-3,3-3,1-4,4-6,5-6,6-6 "
        "open=six 0:6-1 1:1-0 2:0-2 3:6-5 0:5-3 1:2-6 2:3-4 3:4-6 2:6-3 3:3-3 1:3-0 "
        "2:6-0 0:0-4 1:4-5 0:5-2 1:0-0 2:2-4 3:4-1");
    assert_reason(&round, "1-1", "1-5",
                  (Reason){REASON_FREES_NEXT, EVIDENCE_KEEPS_SUIT, 0, 5, 0, 100});
}

TEST(it_leaves_an_opponent_stuck_later)
{
    /* Left: 22 04 / 03 44 / 00 55 / 02 33 34 */
    Round round = rounds_from_record(
        "partnership",
        "hands=1-2,2-2,0-4,2-4,1-5,3-6,4-6/"
        "0-3,2-3,1-4,4-4,3-5,1-6,2-6/0-0,0-1,1-3,2-5,5-5,0-6,6-6/1-1,0-2,3-3,3-4,0-5,4-5,5-6 "
        "open=six 3:6-5 0:5-1 1:1-4 2:6-0 3:0-5 0:4-6 1:5-3 2:3-1 3:1-1 0:1-2 1:2-6 "
        "0:6-3 1:3-2 2:2-5 3:5-4 0:4-2 1:6-1 2:1-0");
    assert_reason(&round, "2-0", "0-2",
                  (Reason){REASON_STOPS_LATER, EVIDENCE_COVERS_SUIT, 0, 2, 99, 1});
}

TEST(it_keeps_the_partner_going_later)
{
    /* Left: 11 35 / 34 44 / 14 15 55 / 03 13 33 */
    Round round = rounds_from_record(
        "partnership",
        "hands=0-0,1-1,0-4,2-4,3-5,0-6,1-6/"
        "1-2,2-2,3-4,4-4,4-5,2-6,4-6/0-2,2-3,1-4,0-5,1-5,2-5,5-5/0-1,0-3,1-3,3-3,3-6,5-6,6-6 "
        "open=six 0:6-1 1:6-2 2:2-5 3:1-0 0:0-0 1:5-4 2:0-5 3:5-6 0:4-0 1:6-4 2:0-2 "
        "0:4-2 1:2-2 2:2-3 3:3-6 0:6-0 1:2-1");
    assert_reason(&round, "1-5", "1-4", (Reason){REASON_FREES_LATER, EVIDENCE_NONE, 0, 0, 10, 48});
}

TEST(it_sheds_a_double_before_it_is_dead)
{
    /* Left: 22 05 / 01 11 / 00 06 / 02 25 */
    Round round = rounds_from_record(
        "partnership",
        "hands=2-2,2-4,3-4,0-5,2-6,3-6,6-6/"
        "0-1,1-1,0-3,1-4,4-5,5-5,4-6/0-0,2-3,0-4,4-4,0-6,1-6,5-6/0-2,1-2,1-3,3-3,1-5,2-5,3-5 "
        "open=six 1:6-4 2:4-4 0:4-2 2:2-3 3:3-1 0:6-3 1:3-0 2:0-4 3:1-5 0:4-3 1:5-4 "
        "3:3-3 1:4-1 2:1-6 3:3-5 0:6-2 1:5-5 2:5-6 3:2-1");
    assert_reason(&round, "1-1", "1-0", (Reason){REASON_SHEDS_DOUBLE, EVIDENCE_NONE, 1, 0, 0, 100});
}

TEST(it_sheds_weight_in_a_lost_round)
{
    /* Left: 00 16 36 / 06 / 14 46 / 33 */
    Round round = rounds_from_record(
        "partnership",
        "hands=0-0,0-2,4-4,3-5,5-5,1-6,3-6/"
        "0-1,1-3,0-5,4-5,0-6,5-6,6-6/1-1,0-3,2-3,1-4,2-4,2-6,4-6/1-2,2-2,3-3,0-4,3-4,1-5,2-5 "
        "open=six 2:6-2 3:2-5 0:5-5 1:6-5 3:5-1 0:5-3 1:3-1 2:1-1 3:1-2 0:2-0 1:1-0 "
        "2:0-3 3:0-4 0:4-4 1:4-5 2:3-2 3:2-2 1:5-0 2:2-4 3:4-3");
    assert_reason(&round, "3-6", "0-0", (Reason){REASON_SHEDS_WEIGHT, EVIDENCE_NONE, 0, 9, 0, 9});
}

TEST(it_heads_for_a_block_that_it_wins)
{
    /* Left: 06 / 04 45 / 44 15 / 33 46 */
    Round round = rounds_from_record(
        "partnership",
        "hands=0-3,3-4,0-5,3-5,0-6,1-6,3-6/"
        "0-2,1-2,2-2,0-4,2-5,4-5,5-6/0-1,1-3,2-4,4-4,1-5,5-5,2-6/0-0,1-1,2-3,3-3,1-4,4-6,6-6 "
        "open=six 0:6-3 1:6-5 2:5-5 3:3-2 0:5-3 1:2-2 2:3-1 3:1-1 0:1-6 1:2-5 2:6-2 "
        "0:5-0 1:2-0 2:0-1 3:0-0 0:0-3 1:1-2 2:2-4 3:4-1 0:3-4");
    assert_reason(&round, "4-5", "4-0", (Reason){REASON_WINS_BLOCK, EVIDENCE_NONE, 1, 0, 99, 0});
}

TEST(it_steers_clear_of_a_block_that_it_loses)
{
    /* Left: 11 03 14 / 01 12 / 13 44 46 / 16 */
    Round round = rounds_from_record(
        "partnership",
        "hands=1-1,0-3,3-3,0-4,1-4,5-5,2-6/"
        "0-1,0-2,1-2,2-4,2-5,3-5,3-6/2-2,1-3,3-4,4-4,0-5,4-6,6-6/0-0,2-3,1-5,4-5,0-6,1-6,5-6 "
        "open=six 3:6-5 0:6-2 1:5-2 2:2-2 3:2-3 0:3-3 1:3-5 2:5-0 3:0-6 1:6-3 2:3-4 "
        "3:4-5 0:5-5 1:2-0 3:0-0 0:0-4 1:4-2 3:5-1");
    assert_reason(&round, "1-4", "1-1", (Reason){REASON_AVOIDS_BLOCK, EVIDENCE_NONE, 0, 0, 0, 99});
}

TEST(it_stops_an_opponent_on_their_last_tile)
{
    /* Left: 33 35 / 01 22 / 11 / 13 15 55 */
    Round round = rounds_from_record(
        "partnership",
        "hands=0-0,3-3,1-4,2-4,2-5,3-5,5-6/"
        "0-1,2-2,3-4,0-6,1-6,2-6,3-6/1-1,0-4,4-4,0-5,4-5,4-6,6-6/0-2,1-2,0-3,1-3,2-3,1-5,5-5 "
        "open=six 0:6-5 1:6-3 2:5-4 3:3-2 0:2-4 1:4-3 2:4-4 3:3-0 0:0-0 1:0-6 2:6-4 "
        "0:4-1 1:1-6 2:4-0 3:0-2 0:2-5 1:6-2 2:5-0 3:2-1");
    assert_reason(&round, "1-0", "0-1", (Reason){REASON_KEEPS_IN, EVIDENCE_FEW_TILES, 2, 1, 0, 99});
}

TEST(it_clears_the_way_out)
{
    /* Left: 12 45 55 / 01 35 / 22 23 56 / 46 */
    Round round = rounds_from_record(
        "partnership",
        "hands=1-1,1-2,1-3,3-3,1-5,4-5,5-5/"
        "0-1,0-3,1-4,2-4,0-5,3-5,2-6/0-0,2-2,2-3,4-4,1-6,3-6,5-6/0-2,0-4,3-4,2-5,0-6,4-6,6-6 "
        "open=six 1:6-2 2:6-3 3:2-0 0:3-3 1:3-0 2:0-0 3:0-6 1:0-5 2:6-1 3:5-2 0:1-1 "
        "1:2-4 2:4-4 3:4-3 0:3-1 1:1-4 3:4-0 0:1-5");
    assert_reason(&round, "5-3", "0-1",
                  (Reason){REASON_GETS_OUT, EVIDENCE_LAST_OF_SUIT, 1, 0, 100, 0});
}

TEST(it_scores_at_once)
{
    /* Left: 01 22 14 / 23 15 */
    Round round = rounds_from_record(
        "fives", "hands=0-1,0-2,2-2,0-4,1-4,3-5,3-6/2-3,1-5,1-6,2-6,4-6,5-6,6-6 "
                 "stock=0-3,4-5,1-3,1-1,1-2,4-4,0-5,3-4,3-3,0-0,5-5,2-4,0-6,2-5 open=highest "
                 "0:6-3 1:6-2 0:2-0 1:6-5 0:3-5 1:6-1 0:0-4 1:4-6");
    assert_reason(&round, "1-4", "1-0", (Reason){REASON_SCORES, EVIDENCE_NONE, 0, 0, 20, 0});
}

TEST(it_leaves_the_next_player_no_five)
{
    /* Left: 00 01 04 / 02 12 */
    Round round = rounds_from_record(
        "fives", "hands=0-0,0-1,0-4,2-4,0-5,2-5,3-6/0-2,1-2,2-2,0-3,2-6,4-6,5-6 "
                 "stock=6-6,2-3,1-5,0-6,3-3,1-4,1-6,5-5,1-3,1-1,3-4,4-5,4-4,3-5 open=highest "
                 "0:2-4 1:4-6 0:6-3 1:2-6 0:2-5 1:5-6 0:6-6 1:3-0 0:0-5");
    assert_reason(&round, "2-0", "2-1", (Reason){REASON_GIVES_LESS, EVIDENCE_NO_FIVE, 0, 0, 0, 18});
}

TEST(it_sets_up_a_five_for_the_next_turn)
{
    /* Left: 22 04 44 / 00 06 66 */
    Round round = rounds_from_record(
        "fives", "hands=0-2,2-2,4-4,1-5,4-5,1-6,4-6/0-1,2-3,3-3,1-4,5-5,0-6,2-6 "
                 "stock=0-3,5-6,0-0,6-6,3-4,1-2,0-4,2-5,2-4,1-3,3-6,1-1,3-5,0-5 open=highest "
                 "0:5-4 1:4-1 0:1-5 1:5-6l 0:6-4 1:4-3 0:5-2n 1:2-3 0:3-1 1:1-0 0:0-2 1:2-6 "
                 "0:6-1 1:3-3 0:1-2 1:3-0 0:2-4");
    assert_reason(&round, "0-6", "0-0", (Reason){REASON_SCORES_NEXT, EVIDENCE_NONE, 1, 0, 21, 0});
}

TEST(it_makes_all_the_others_pass_for_the_bonus)
{
    /* Left: 34 35 / 01 03 56 / 11 22 / 13 14 */
    Round round = rounds_from_record(
        "dominican",
        "hands=1-2,2-3,0-4,3-4,4-4,0-5,3-5/0-1,0-3,3-3,5-5,0-6,3-6,5-6/"
        "1-1,0-2,2-2,2-5,4-5,1-6,6-6/0-0,1-3,1-4,2-4,1-5,2-6,4-6 open=six 3:6-2 0:2-3 "
        "1:3-3 2:6-1 3:1-5 0:5-0 1:3-6 2:0-2 3:2-4 0:4-4 1:6-0 2:4-5 3:0-0 0:0-4 1:5-5 "
        "2:5-2 3:4-6 0:2-1");
    assert_reason(&round, "1-0", "6-5", (Reason){REASON_EARNS_BONUS, EVIDENCE_NONE, 1, 0, 31, 0});
}

TEST(it_denies_the_others_a_bonus)
{
    /* Left: 00 22 25 / 33 / 55 / 11 45 */
    Round round = rounds_from_record(
        "dominican",
        "hands=0-0,0-2,2-2,0-3,4-4,2-5,3-5/1-3,3-3,3-4,0-5,0-6,2-6,4-6/"
        "0-1,2-3,1-5,5-5,3-6,5-6,6-6/1-1,1-2,0-4,1-4,2-4,4-5,1-6 open=six 3:6-1 1:1-3 "
        "2:3-2 3:2-4 0:4-4 1:4-6 2:6-3 0:3-5 1:6-2 2:5-6 3:2-1 1:6-0 2:1-0 3:0-4 0:0-2 "
        "1:4-3 0:3-0 1:0-5 2:5-1 3:1-4");
    assert_reason(&round, "2-2", "2-5", (Reason){REASON_DENIES_BONUS, EVIDENCE_NONE, 0, 0, 0, 36});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_closes_the_game_with_the_lighter_hand),
        cmocka_unit_test(it_keeps_the_game_open_with_the_heavier_hand),
        cmocka_unit_test(it_makes_an_opponent_pass_again),
        cmocka_unit_test(it_shuts_out_an_opponents_suit),
        cmocka_unit_test(it_opens_a_suit_that_nobody_else_has),
        cmocka_unit_test(it_spares_the_partner_another_pass),
        cmocka_unit_test(it_keeps_the_partners_suit_open),
        cmocka_unit_test(it_keeps_a_tile_for_the_next_turn),
        cmocka_unit_test(it_leaves_an_opponent_stuck_later),
        cmocka_unit_test(it_keeps_the_partner_going_later),
        cmocka_unit_test(it_sheds_a_double_before_it_is_dead),
        cmocka_unit_test(it_sheds_weight_in_a_lost_round),
        cmocka_unit_test(it_heads_for_a_block_that_it_wins),
        cmocka_unit_test(it_steers_clear_of_a_block_that_it_loses),
        cmocka_unit_test(it_stops_an_opponent_on_their_last_tile),
        cmocka_unit_test(it_clears_the_way_out),
        cmocka_unit_test(it_scores_at_once),
        cmocka_unit_test(it_leaves_the_next_player_no_five),
        cmocka_unit_test(it_sets_up_a_five_for_the_next_turn),
        cmocka_unit_test(it_makes_all_the_others_pass_for_the_bonus),
        cmocka_unit_test(it_denies_the_others_a_bonus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "tests/support/rounds.h"
#include "tests/support/test.h"

/* Each turn as its seat and a letter: play, open, pass (tiaret), draw. */
static void assert_turns(const Round *round, const char *expected)
{
    char text[3 * MAX_TURNS + 1] = {0};
    for (int i = 0; i < round->history.count; i++) {
        text[3 * i] = ' ';
        text[3 * i + 1] = (char)('0' + round->history.turns[i].seat);
        text[3 * i + 2] = "potd"[round->history.turns[i].kind];
    }
    assert_string_equal(text + 1, expected);
}

static void assert_refused(Round *round, Seat seat, const char *move, MoveError reason)
{
    Round before = *round;
    assert_int_equal(round_play(round, seat, rounds_move(move), false), reason);
    rounds_assert_same(round, &before);
}

TEST(double_six_is_played_for_its_holder_and_a_pass_for_whoever_cannot_follow)
{
    Round round = rounds_from_record("", ROUNDS_DEAL " open=six");
    assert_turns(&round, "1o 2t");
    assert_int_equal(round.line.played, rounds_tiles("6-6"));
    assert_int_equal(round.leader, 1);
    assert_int_equal(round.turn, 3);
    assert_int_equal(round_choices(&round), 0);
}

TEST(a_refused_move_gives_its_reason_and_changes_nothing)
{
    Round round = rounds_from_record("", ROUNDS_DEAL " open=six");
    assert_refused(&round, 0, "6-0", MOVE_OUT_OF_TURN);
    assert_refused(&round, 1, "6-2", MOVE_OUT_OF_TURN);
    assert_refused(&round, NO_SEAT, "6-4", MOVE_OUT_OF_TURN);
    assert_refused(&round, 3, "6-0", MOVE_NOT_HELD);
    assert_refused(&round, 3, "4-6", MOVE_DOES_NOT_FIT);
    assert_refused(&round, 3, "6-6", MOVE_DOES_NOT_FIT);
}

TEST(a_tile_that_does_not_fit_is_refused_alike_whether_held_or_not)
{
    Round round = rounds_from_record("", ROUNDS_DEAL " open=six");
    assert_refused(&round, 3, "4-4", MOVE_DOES_NOT_FIT);
    assert_refused(&round, 3, "0-0", MOVE_DOES_NOT_FIT);
}

TEST(either_winner_may_lead_any_tile_and_the_first_to_do_so_has_led)
{
    Round round = rounds_from_record("", ROUNDS_DEAL " open=either:0");
    for (Seat seat = 0; seat < 4; seat++)
        assert_int_equal(round_moves(&round, seat).count, seat % 2 ? 0 : 7);
    rounds_play(&round, 2, "1-4");
    assert_int_equal(round.leader, 2);
    assert_int_equal(round.turn, 3);
    assert_refused(&round, 0, "1-2", MOVE_OUT_OF_TURN);
    assert_false(round_awaits(&round, 1));
    assert_false(round_yield_lead(&round, 3));
}

TEST(after_a_lead_that_is_not_a_double_both_its_numbers_can_be_followed)
{
    Round round = rounds_from_record("", ROUNDS_DEAL " open=seat:0 0:2-5");
    assert_int_equal(round_check(&round, 1, rounds_move("2-6")), MOVE_OK);
    assert_int_equal(round_check(&round, 1, rounds_move("5-3")), MOVE_OK);
    assert_int_equal(round_moves(&round, 1).count, 2);
}

TEST(a_winner_may_leave_the_lead_to_the_partner_who_cannot_give_it_back)
{
    for (Seat seat = 1; seat < 4; seat += 2) {
        Round round = rounds_from_record("", ROUNDS_DEAL " open=either:1");
        assert_false(round_yield_lead(&round, 0));
        assert_true(round_yield_lead(&round, seat));
        assert_false(round_awaits(&round, seat));
        assert_true(round_awaits(&round, seat_partner(seat)));
        assert_false(round_yield_lead(&round, seat_partner(seat)));
    }
}

TEST(a_long_run_of_passes_is_no_block_while_someone_can_play)
{
    Round round = rounds_position("", "6-6", "6-5,5-4,4-3,3-6/0-0/1-1/2-2", "");
    rounds_play(&round, 0, "6-5");
    rounds_play(&round, 0, "5-4");
    rounds_play(&round, 0, "4-3");
    assert_turns(&round, "0p 1t 2t 3t 0p 1t 2t 3t 0p 1t 2t 3t");
    assert_false(round_is_over(&round));
}

TEST(the_only_move_still_waits_for_its_owner)
{
    Round round = rounds_position("", "6-6", "6-5,0-0/5-4/1-1/2-2", "");
    rounds_play(&round, 0, "6-5");
    assert_turns(&round, "0p");
    assert_true(round_awaits(&round, 1));
}

TEST(the_last_tile_wins_even_when_it_blocks_the_line)
{
    Round round = rounds_position("", "6-6", "6-5/0-0/1-1/2-2", "");
    rounds_play(&round, 0, "6-5");
    assert_int_equal(round.outcome.ending, ENDING_OUT);
    assert_int_equal(round.outcome.points, 4);
    assert_int_equal(round_moves(&round, round.turn).count, 0);
    assert_refused(&round, 1, "0-0", MOVE_ROUND_OVER);
}

TEST(the_round_is_blocked_as_soon_as_nobody_can_play)
{
    Round round = rounds_position("", "6-6", "6-5,3-3/4-4/2-2/1-1", "");
    rounds_play(&round, 0, "6-5");
    assert_turns(&round, "0p");
    assert_int_equal(round.outcome.ending, ENDING_BLOCKED);
    assert_int_equal(round.outcome.seat, 3);
}

TEST(a_stock_tile_starts_the_draw_game_and_the_first_seat_follows)
{
    for (int seats = 2; seats <= 3; seats++) {
        Rules rules = rounds_rules("draw");
        Match match = match_new(&rules, seats);
        Round round = rounds_deal(&match, match_first_opening(&match), &(Rng){1});
        assert_int_equal(round.line.played, tileset_of(round.deal.stock[0]));
        assert_int_equal(round.turn, 0);
    }
}

TEST(a_player_draws_until_a_tile_fits_and_no_further)
{
    Round round = rounds_position("draw", "6-6", "6-5,0-0/1-1/2-2", "3-3,4-4,5-0,6-0");
    rounds_play(&round, 0, "6-5");
    assert_turns(&round, "0p 1d 1d 1d");
    assert_int_equal(round.hands[1], rounds_tiles("1-1,3-3,4-4,5-0"));
    assert_int_equal(round_stock_left(&round), 1);
    assert_int_equal(round.turn, 1);
}

TEST(taking_the_last_stock_tile_does_not_end_the_game_but_needing_another_does)
{
    Round round = rounds_position("draw", "6-6", "6-5,0-0/1-1/2-2", "5-0");
    rounds_play(&round, 0, "6-5");
    assert_int_equal(round_stock_left(&round), 0);
    rounds_play(&round, 1, "5-0");
    assert_int_equal(round.outcome.ending, ENDING_STOCK_EMPTY);
    assert_int_equal(round.outcome.side, NO_SIDE);
}

TEST(playing_on_an_empty_stock_means_a_pass_and_then_a_block)
{
    Round round = rounds_position("draw 100", "6-6", "6-5,3-3/1-1/5-0,4-4", "2-2");
    rounds_play(&round, 0, "6-5");
    rounds_play(&round, 2, "5-0");
    assert_turns(&round, "0p 1d 1t 2p");
    assert_int_equal(round.outcome.ending, ENDING_VOID);
}

TEST(a_hand_can_reach_twenty_tiles)
{
    Round round = rounds_from_record(
        "draw", "hands=0-0,0-1,1-1,0-2,1-2,2-2,0-3/0-6,1-6,2-6,3-6,4-6,4-5,5-5 "
                "stock=6-6,1-3,2-3,3-3,0-4,1-4,2-4,3-4,4-4,0-5,1-5,2-5,3-5,5-6 open=stock:0");
    assert_int_equal(tileset_count(round.hands[0]), 20);
    assert_int_equal(round_moves(&round, 0).count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(double_six_is_played_for_its_holder_and_a_pass_for_whoever_cannot_follow),
        cmocka_unit_test(a_refused_move_gives_its_reason_and_changes_nothing),
        cmocka_unit_test(a_tile_that_does_not_fit_is_refused_alike_whether_held_or_not),
        cmocka_unit_test(either_winner_may_lead_any_tile_and_the_first_to_do_so_has_led),
        cmocka_unit_test(after_a_lead_that_is_not_a_double_both_its_numbers_can_be_followed),
        cmocka_unit_test(a_winner_may_leave_the_lead_to_the_partner_who_cannot_give_it_back),
        cmocka_unit_test(a_long_run_of_passes_is_no_block_while_someone_can_play),
        cmocka_unit_test(the_only_move_still_waits_for_its_owner),
        cmocka_unit_test(the_last_tile_wins_even_when_it_blocks_the_line),
        cmocka_unit_test(the_round_is_blocked_as_soon_as_nobody_can_play),
        cmocka_unit_test(a_stock_tile_starts_the_draw_game_and_the_first_seat_follows),
        cmocka_unit_test(a_player_draws_until_a_tile_fits_and_no_further),
        cmocka_unit_test(taking_the_last_stock_tile_does_not_end_the_game_but_needing_another_does),
        cmocka_unit_test(playing_on_an_empty_stock_means_a_pass_and_then_a_block),
        cmocka_unit_test(a_hand_can_reach_twenty_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

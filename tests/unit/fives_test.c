/* All Fives: the ends and their total, the spinner, and points in the middle of a round. */
#include <string.h>

#include "core/notation.h"
#include "core/record.h"
#include "core/text_buffer.h"
#include "core/view.h"
#include "tests/support/rounds.h"
#include "tests/support/test.h"

typedef struct {
    const char *move;
    int total;
} Step;

static void assert_totals(LineKind kind, const Step *steps)
{
    Line line = line_empty(kind);
    for (; steps->move; steps++) {
        Move move = rounds_move(steps->move);
        assert_true(line_accepts(&line, move));
        assert_int_equal(line_total_after(&line, move), steps->total);
        assert_int_equal(line_points_for(&line, move), steps->total % 5 ? 0 : steps->total);
        line_extend(&line, move);
        assert_int_equal(line_total(&line), steps->total);
    }
}

static void assert_ways(LineKind kind, const char *played, const char *tiles, const char *expected)
{
    Line line = rounds_line_of(kind, played);
    MoveList list = line_moves(&line, rounds_tiles(tiles));
    char text[128];
    TextBuffer out = text_buffer_on(text, sizeof text);
    for (int i = 0; i < list.count; i++)
        text_buffer_add(&out, "%s%s", i ? "," : "", notation_of_move(list.moves[i]).text);
    assert_string_equal(text, expected);
}

TEST(a_spinner_that_leads_counts_until_both_its_sides_are_covered)
{
    assert_totals(LINE_SPINNING, (Step[]){{"5-5", 10},
                                          {"5-0r", 10},
                                          {"0-0r", 10},
                                          {"5-6l", 6},
                                          {"0-4r", 10},
                                          {"5-1n", 11},
                                          {"5-4s", 15},
                                          {"4-4s", 19},
                                          {"6-6l", 25},
                                          {0}});
}

TEST(only_the_first_double_is_a_spinner_whenever_it_comes)
{
    assert_totals(LINE_SPINNING, (Step[]){{"3-2", 5},
                                          {"2-2r", 7},
                                          {"3-6l", 10},
                                          {"6-6l", 16},
                                          {"2-4r", 16},
                                          {"2-1n", 17},
                                          {"6-0l", 5},
                                          {0}});
}

TEST(the_branches_open_only_once_both_sides_are_covered)
{
    Line line = rounds_line_of(LINE_SPINNING, "5-5,5-0");
    assert_false(line_accepts(&line, rounds_move("5-1n")));
    line_extend(&line, rounds_move("5-6"));
    assert_true(line_accepts(&line, rounds_move("5-1n")));
    assert_false(line_accepts(&line, rounds_move("5-1l")));
    assert_int_equal(line_open_numbers(&line), 1 << 0 | 1 << 5 | 1 << 6);

    line = rounds_line_of(LINE_COUNTED, "5-5,5-0,5-6");
    assert_false(line_accepts(&line, rounds_move("5-1")));
}

TEST(two_ends_with_one_number_are_two_moves_only_when_it_matters)
{
    assert_ways(LINE_SPINNING, "5-5", "1-5", "5-1");
    assert_ways(LINE_SPINNING, "5-5,5-0,5-6", "1-5", "5-1");
    assert_ways(LINE_SPINNING, "4-2,2-3,3-4", "1-4", "4-1");
    assert_ways(LINE_SPINNING, "5-5,5-0,5-6,0-4,4-5", "1-5", "5-1r,5-1n");
    assert_ways(LINE_COUNTED, "4-4,4-2,2-3,3-4", "1-4", "4-1l,4-1r");
    assert_ways(LINE_PLAIN, "4-4,4-2,2-3,3-4", "1-4", "4-1");
    /* A blank counts nothing either way, but only one of these opens the branches. */
    assert_ways(LINE_SPINNING, "0-0,0-2,2-3,3-0", "0-1", "0-1l,0-1r");
    assert_ways(LINE_COUNTED, "0-0,0-2,2-3,3-0", "0-1", "0-1");
}

TEST(a_round_keeps_a_move_as_it_is_listed)
{
    Round round = rounds_position("fives", "5-5,5-0,5-6,0-4,4-5", "1-5,1-1/2-5,2-2", "");
    rounds_play(&round, 0, "5-1s");
    assert_string_equal(notation_of_move(round.history.turns[0].move).text, "5-1n");
    rounds_play(&round, 1, "5-2");
    assert_string_equal(notation_of_move(round.history.turns[1].move).text, "5-2r");
}

TEST(a_player_draws_until_a_tile_fits_and_passes_once_the_stock_is_empty)
{
    Round round = rounds_position("fives", "6-6", "4-6,3-4/0-0", "1-1,2-2");
    rounds_play(&round, 0, "6-4");
    const TurnKind kinds[] = {TURN_PLAY, TURN_DRAW, TURN_DRAW, TURN_PASS};
    assert_int_equal(round.history.count, 4);
    for (int i = 0; i < 4; i++)
        assert_int_equal(round.history.turns[i].kind, kinds[i]);
}

TEST(the_opponents_pips_are_summed_and_then_rounded)
{
    const struct {
        const char *hands;
        int points;
    } cases[] = {{"/0-2", 0},  {"/1-2", 5},     {"/3-4", 5},
                 {"/4-4", 10}, {"/0-2/1-1", 5}, {"/0-2/6-6/1-1", 5}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Round round = rounds_position("fives", "", cases[i].hands, "");
        assert_int_equal(outcome_of(&round.rules, round.deal.seats, round.hands).points,
                         cases[i].points);
    }
}

TEST(a_five_that_reaches_the_target_ends_the_match_and_no_pips_count)
{
    Round round = rounds_position("fives", "6-4", "1-6/3-3,4-4", "");
    Match match = match_new(&round.rules, 2);
    match.score[0] = 145;
    round.needs[0] = 5;
    rounds_play(&round, 0, "6-1");
    assert_int_equal(round.outcome.ending, ENDING_TARGET);
    match_score_round(&match, &round);
    assert_int_equal(match.winner, 0);
    assert_int_equal(match.score[0], 150);
}

TEST(one_round_goes_to_the_most_points_and_is_not_cut_short)
{
    Rules rules = rounds_rules("fives 1");
    const struct {
        int scored[MAX_SIDES];
        Side winner;
    } cases[] = {{{0, 20, 5}, 1}, {{5, 10, 10}, 0}, {{0, 20, 20}, NO_SIDE}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Match match = match_new(&rules, 3);
        Round round = rounds_deal(&match, match_first_opening(&match), &(Rng){i});
        assert_int_equal(round.needs[0], 0);
        memcpy(round.scored, cases[i].scored, sizeof round.scored);
        round.outcome = (Outcome){ENDING_OUT, 0, 0, 5};
        match_score_round(&match, &round);
        assert_int_equal(match.winner, cases[i].winner);
    }
}

TEST(a_view_has_the_points_in_play_and_can_be_played_out_to_the_target)
{
    Round round = rounds_position("fives", "6-4", "1-6,2-2/4-4,3-3", "0-0");
    Match match = match_new(&round.rules, 2);
    match.score[1] = 140;
    rounds_play(&round, 0, "6-1");
    SeatView view = view_of(&round, &match, 1);
    assert_int_equal(view.score[0], 5);

    Round imagined;
    view_imagine(&view, round.hands, round.deal.stock, &imagined);
    assert_int_equal(imagined.needs[0], 145);
    assert_int_equal(imagined.needs[1], 10);
    assert_int_equal(round_stock_left(&imagined), 1);
    rounds_play(&imagined, 1, "4-4");
}

TEST(a_record_with_an_opening_or_needs_that_cannot_be_is_refused)
{
    const char *const tails[] = {" open=six",
                                 " open=stock:0",
                                 " open=either:0",
                                 " needs=0 open=highest",
                                 " needs=99999999999 open=highest",
                                 " needs=1,1,1,1,1 open=highest"};
    Rules rules = rounds_rules("fives");
    Round round;
    for (size_t i = 0; i < sizeof tails / sizeof *tails; i++) {
        Record record;
        TextBuffer out = text_buffer_on(record.text, sizeof record.text);
        text_buffer_add(&out, "%s%s", ROUNDS_DEAL_FOR_TWO, tails[i]);
        assert_int_equal(record_replay(record.text, &rules, &round), REPLAY_BAD_DEAL);
    }
    assert_int_equal(record_replay(ROUNDS_DEAL_FOR_TWO " open=highest 1:5-0n", &rules, &round),
                     REPLAY_BAD_MOVE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spinner_that_leads_counts_until_both_its_sides_are_covered),
        cmocka_unit_test(only_the_first_double_is_a_spinner_whenever_it_comes),
        cmocka_unit_test(the_branches_open_only_once_both_sides_are_covered),
        cmocka_unit_test(two_ends_with_one_number_are_two_moves_only_when_it_matters),
        cmocka_unit_test(a_round_keeps_a_move_as_it_is_listed),
        cmocka_unit_test(a_player_draws_until_a_tile_fits_and_passes_once_the_stock_is_empty),
        cmocka_unit_test(the_opponents_pips_are_summed_and_then_rounded),
        cmocka_unit_test(a_five_that_reaches_the_target_ends_the_match_and_no_pips_count),
        cmocka_unit_test(one_round_goes_to_the_most_points_and_is_not_cut_short),
        cmocka_unit_test(a_view_has_the_points_in_play_and_can_be_played_out_to_the_target),
        cmocka_unit_test(a_record_with_an_opening_or_needs_that_cannot_be_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

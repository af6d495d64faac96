#include "tests/support/rounds.h"
#include "tests/support/test.h"

static Match match_for(const char *words, int seats)
{
    Rules rules = rounds_rules(words);
    return match_new(&rules, seats);
}

static Outcome won_by(Side side, int points)
{
    return (Outcome){ENDING_OUT, side, side, points};
}

static void assert_standing(const Match *match, int first, int second, Side winner)
{
    assert_int_equal(match->score[0], first);
    assert_int_equal(match->score[1], second);
    assert_int_equal(match->winner, winner);
    assert_int_equal(match->over, winner != NO_SIDE);
}

static void assert_next(Match match, Seat leader, Outcome outcome, Opening expected)
{
    Opening opening = match_opening_after(&match, &(Round){.leader = leader, .outcome = outcome});
    assert_int_equal(opening.kind, expected.kind);
    assert_int_equal(opening.seat, expected.seat);
}

static const Outcome VOID = {ENDING_VOID, NO_SIDE, NO_SEAT, 0};

TEST(a_team_landing_exactly_on_the_target_wins)
{
    Match match = match_for("", 4);
    match_score(&match, won_by(0, 30));
    match_score(&match, won_by(1, 99));
    assert_standing(&match, 30, 99, NO_SIDE);
    match_score(&match, won_by(1, 1));
    assert_standing(&match, 30, 100, 1);
}

TEST(a_team_passing_the_chosen_target_wins)
{
    Match match = match_for("150", 4);
    match_score(&match, won_by(0, 110));
    assert_standing(&match, 110, 0, NO_SIDE);
    match_score(&match, won_by(0, 45));
    assert_standing(&match, 155, 0, 0);
}

TEST(one_round_is_played_again_when_void_and_can_be_won_with_no_points)
{
    Match match = match_for("1", 4);
    match_score(&match, VOID);
    assert_standing(&match, 0, 0, NO_SIDE);
    match_score(&match, won_by(1, 0));
    assert_standing(&match, 0, 0, 1);
}

TEST(six_love_takes_six_rounds_in_a_row_and_a_loss_resets_the_run)
{
    Match match = match_for("six-love", 4);
    for (int i = 0; i < 5; i++)
        match_score(&match, won_by(0, 1));
    match_score(&match, VOID);
    assert_standing(&match, 5, 0, NO_SIDE);
    match_score(&match, won_by(1, 1));
    for (int run = 0; run < 6; run++) {
        assert_standing(&match, 0, run, NO_SIDE);
        match_score(&match, won_by(1, 1));
    }
    assert_standing(&match, 0, 6, 1);
}

TEST(one_draw_game_is_the_whole_match_won_or_not)
{
    Match match = match_for("draw", 3);
    match_score(&match, won_by(2, 0));
    assert_standing(&match, 0, 0, 2);
    match = match_for("draw", 2);
    match_score(&match, outcome_without_winner(ENDING_STOCK_EMPTY));
    assert_true(match.over);
    assert_int_equal(match.winner, NO_SIDE);
}

TEST(an_annulled_round_is_played_again)
{
    Match match = match_for("draw", 2);
    match_score(&match, outcome_without_winner(ENDING_ANNULLED));
    assert_standing(&match, 0, 0, NO_SIDE);
}

TEST(each_game_has_its_own_first_opening_and_its_sides)
{
    const struct {
        const char *rules;
        int seats;
        OpeningKind opening;
        int sides;
    } cases[] = {
        {"partnership", 4, OPENING_DOUBLE_SIX, 2}, {"latin", 4, OPENING_DOUBLE_SIX, 2},
        {"dominican", 4, OPENING_DOUBLE_SIX, 2},   {"draw", 3, OPENING_STOCK, 3},
        {"block", 4, OPENING_HIGHEST, 4},          {"fives", 3, OPENING_HIGHEST, 3},
        {"fives", 4, OPENING_HIGHEST, 2},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Match match = match_for(cases[i].rules, cases[i].seats);
        assert_int_equal(match_first_opening(&match).kind, cases[i].opening);
        assert_int_equal(match_first_opening(&match).seat, 0);
        assert_int_equal(match_sides(&match), cases[i].sides);
    }
}

TEST(either_winner_leads_next_and_after_a_void_round_double_six_does)
{
    assert_next(match_for("", 4), 2, won_by(1, 9), (Opening){OPENING_EITHER_PARTNER, 1});
    assert_next(match_for("", 4), 2, VOID, (Opening){OPENING_DOUBLE_SIX, 0});
}

TEST(a_rotating_lead_moves_on_a_seat_void_or_not)
{
    assert_next(match_for("latin", 4), 1, won_by(1, 9), (Opening){OPENING_SEAT, 2});
    assert_next(match_for("latin", 4), 3, VOID, (Opening){OPENING_SEAT, 0});
}

TEST(double_six_can_open_every_round)
{
    assert_next(match_for("lead=double-six", 4), 2, won_by(1, 9), (Opening){OPENING_DOUBLE_SIX, 0});
}

TEST(in_the_draw_game_the_first_turn_moves_on_a_seat)
{
    assert_next(match_for("draw 100", 2), 1, won_by(1, 9), (Opening){OPENING_STOCK, 0});
    assert_next(match_for("draw 100", 3), 1, VOID, (Opening){OPENING_STOCK, 2});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_team_landing_exactly_on_the_target_wins),
        cmocka_unit_test(a_team_passing_the_chosen_target_wins),
        cmocka_unit_test(one_round_is_played_again_when_void_and_can_be_won_with_no_points),
        cmocka_unit_test(six_love_takes_six_rounds_in_a_row_and_a_loss_resets_the_run),
        cmocka_unit_test(one_draw_game_is_the_whole_match_won_or_not),
        cmocka_unit_test(an_annulled_round_is_played_again),
        cmocka_unit_test(each_game_has_its_own_first_opening_and_its_sides),
        cmocka_unit_test(either_winner_leads_next_and_after_a_void_round_double_six_does),
        cmocka_unit_test(a_rotating_lead_moves_on_a_seat_void_or_not),
        cmocka_unit_test(double_six_can_open_every_round),
        cmocka_unit_test(in_the_draw_game_the_first_turn_moves_on_a_seat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

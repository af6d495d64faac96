/* The Block game, and the partners' bonuses. */
#include "core/book.h"
#include "core/notation.h"
#include "tests/support/rounds.h"
#include "tests/support/test.h"

static void assert_opens(const char *hands, Seat seat, const char *tile)
{
    Rules rules = rounds_rules("block");
    Deal deal = {0};
    deal.seats = rounds_hands(hands, deal.hands);
    Round round;
    round_start(&round, &rules, &deal, (Opening){OPENING_HIGHEST, 0});
    assert_int_equal(round.history.turns[0].kind, TURN_OPEN);
    assert_int_equal(round.history.turns[0].seat, seat);
    assert_string_equal(notation_of_move(round.history.turns[0].move).text, tile);
}

TEST(the_highest_double_opens_or_else_the_heaviest_tile_with_the_higher_number)
{
    assert_opens("5-6,2-2/3-3,0-1", 1, "3-3");
    assert_opens("5-6,1-2/0-0,0-1", 1, "0-0");
    assert_opens("4-5,0-1/0-6,1-2", 0, "5-4");
    assert_opens("4-5,0-1/3-6,1-2", 1, "6-3");
}

TEST(three_at_block_have_nine_tiles_each_and_no_double_blank)
{
    Rules rules = rounds_rules("block");
    Deal deal = deal_shuffled(&rules, 3, rng_source(&(Rng){1}));
    assert_true(deal_is_whole(&deal, &rules));
    assert_int_equal(tileset_count(deal.hands[0]), 9);
    assert_int_equal(deal.hands[0] | deal.hands[1] | deal.hands[2],
                     ALL_TILES & ~rounds_tiles("0-0"));
}

TEST(at_block_nobody_draws_and_the_fourth_side_scores_all_the_others_pips)
{
    Round round = rounds_position("block", "6-6", "3-6,1-1/2-2/4-5/0-3", "3-3");
    rounds_play(&round, 0, "6-3");
    rounds_play(&round, 3, "3-0");
    assert_int_equal(round.stock_used, 0);
    assert_int_equal(round.outcome.side, 3);
    assert_int_equal(round.outcome.points, 2 + 4 + 9);
}

static int capicua_for(const char *line, const char *hands, const char *move)
{
    Round round = rounds_position("capicua=30", line, hands, "");
    rounds_play(&round, 0, move);
    assert_int_equal(round.outcome.points, round_is_over(&round) ? 4 + round.capicua : 0);
    return round.capicua;
}

TEST(a_capicua_is_the_last_tile_with_both_of_two_different_ends)
{
    assert_int_equal(capicua_for("6-5,5-3", "3-6/0-1/1-1/1-2", "3-6"), 30);
    assert_int_equal(capicua_for("6-5,5-3", "3-6/0-1/1-1/1-2", "6-3"), 30);
    assert_int_equal(capicua_for("6-5,5-3", "3-4/0-1/1-1/1-2", "3-4"), 0);
    assert_int_equal(capicua_for("3-6,6-5,5-3", "3-3/0-1/1-1/1-2", "3-3"), 0);
    assert_int_equal(capicua_for("6-5,5-3", "3-6,4-6/0-1/1-1/1-2", "3-6"), 0);
}

TEST(all_pass_scores_at_once_and_again_but_not_for_a_block)
{
    Round round = rounds_position("dominican", "6-6", "5-6,4-5,4-6,0-3/0-1/1-1/1-2", "");
    rounds_play(&round, 0, "6-5");
    assert_int_equal(round.history.turns[0].points, 25);
    rounds_play(&round, 0, "5-4");
    assert_int_equal(round.scored[0], 50);
    rounds_play(&round, 0, "4-6");
    assert_true(round_is_over(&round));
    assert_int_equal(round.scored[0], 50);
}

TEST(a_partner_who_can_play_spoils_all_pass)
{
    Round round = rounds_position("dominican", "6-6", "5-6,4-5/0-1/1-5,0-0/1-2", "");
    rounds_play(&round, 0, "6-5");
    assert_int_equal(round.scored[0], 0);
}

TEST(all_pass_can_end_the_match)
{
    Round round = rounds_position("dominican", "6-6", "5-6,4-5/0-1/1-1/1-2", "");
    round.needs[0] = 25;
    rounds_play(&round, 0, "6-5");
    assert_int_equal(round.outcome.ending, ENDING_TARGET);
    assert_int_equal(round.outcome.points, 0);
}

TEST(a_bonus_or_a_spinner_is_refused_where_it_makes_no_sense)
{
    const struct {
        const char *words;
        RulesError error;
    } cases[] = {
        {"block capicua=25", RULES_ONLY_FOR_PARTNERS},
        {"six-love all-pass=25", RULES_SIX_LOVE_HAS_NO_BONUS},
        {"capicua=101", RULES_BONUS_OUT_OF_RANGE},
        {"all-pass=-1", RULES_BONUS_OUT_OF_RANGE},
        {"capicua=yes", RULES_BONUS_OUT_OF_RANGE},
        {"block spinner=none", RULES_ONLY_FOR_FIVES},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Rules rules = rounds_rules("");
        assert_int_equal(rules_parse(&rules, cases[i].words), cases[i].error);
    }
}

TEST(each_way_to_play_has_its_book)
{
    const struct {
        const char *words;
        int seats;
        Book book;
    } cases[] = {
        {"", 4, BOOK_PARTNERS},
        {"latin", 4, BOOK_LATIN},
        {"latin count=all", 4, BOOK_ALL_PIPS},
        {"latin capicua=10", 4, BOOK_DOMINICAN},
        {"block", 4, BOOK_BLOCK},
        {"fives", 3, BOOK_FIVES},
        {"fives spinner=none", 4, BOOK_FIVES_IN_PAIRS},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Rules rules = rounds_rules(cases[i].words);
        Match match = match_new(&rules, cases[i].seats);
        assert_int_equal(book_of(&match.rules), cases[i].book);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_highest_double_opens_or_else_the_heaviest_tile_with_the_higher_number),
        cmocka_unit_test(three_at_block_have_nine_tiles_each_and_no_double_blank),
        cmocka_unit_test(at_block_nobody_draws_and_the_fourth_side_scores_all_the_others_pips),
        cmocka_unit_test(a_capicua_is_the_last_tile_with_both_of_two_different_ends),
        cmocka_unit_test(all_pass_scores_at_once_and_again_but_not_for_a_block),
        cmocka_unit_test(a_partner_who_can_play_spoils_all_pass),
        cmocka_unit_test(all_pass_can_end_the_match),
        cmocka_unit_test(a_bonus_or_a_spinner_is_refused_where_it_makes_no_sense),
        cmocka_unit_test(each_way_to_play_has_its_book),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

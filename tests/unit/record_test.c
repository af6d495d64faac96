#include <string.h>

#include "core/record.h"
#include "tests/support/rounds.h"
#include "tests/support/test.h"

#define DRAW_HANDS "hands=0-0,0-1,1-1,0-2,1-2,2-2,0-6/0-3,1-3,2-3,3-3,0-4,1-4,1-6"
#define DRAW_STOCK " stock=6-6,2-4,3-4,4-4,0-5,1-5,2-5,3-5,4-5,5-5,2-6,3-6,4-6,5-6"

static void assert_bad_deal(const char *words, const char *text)
{
    Rules rules = rounds_rules(words);
    const Round before = rounds_from_record("", ROUNDS_DEAL " open=six 3:6-4");
    Round round = before;
    assert_int_equal(record_replay(text, &rules, &round), REPLAY_BAD_DEAL);
    rounds_assert_same(&round, &before);
}

/* Saved games hold these, so their form must not change. */
TEST(a_record_is_the_deal_the_opening_and_the_chosen_moves)
{
    const char *partners = ROUNDS_DEAL " redealt open=six 3:6-4 0:6-1*";
    Round round = rounds_from_record("", partners);
    assert_true(round.deal.redealt);
    assert_true(round.history.turns[3].stand_in);
    assert_string_equal(record_of(&round).text, partners);

    const char *draw = DRAW_HANDS DRAW_STOCK " open=stock:1 1:6-1";
    round = rounds_from_record("draw 100", draw);
    assert_string_equal(record_of(&round).text, draw);
}

TEST(a_lead_left_to_the_partner_is_remembered)
{
    Round round = rounds_from_record("", ROUNDS_DEAL " open=either:1");
    round_yield_lead(&round, 1);
    Round replayed = rounds_from_record("", record_of(&round).text);
    rounds_assert_same(&round, &replayed);
}

TEST(a_damaged_deal_or_opening_is_refused)
{
    assert_bad_deal("", "");
    assert_bad_deal("", "hands=");
    assert_bad_deal("", ROUNDS_DEAL);
    assert_bad_deal("", ROUNDS_DEAL "/0-0 open=six");
    assert_bad_deal("", ROUNDS_DEAL ",0-0 open=six");
    assert_bad_deal("", ROUNDS_DEAL " open=seat:4");
    assert_bad_deal("", ROUNDS_DEAL " open=stock:0");
    assert_bad_deal("draw", ROUNDS_DEAL " open=six");
    assert_bad_deal("", DRAW_HANDS DRAW_STOCK " open=stock:0");
    assert_bad_deal("draw", DRAW_HANDS " open=stock:0");
    assert_bad_deal("draw", DRAW_HANDS DRAW_STOCK " open=six");
    assert_bad_deal("draw", DRAW_HANDS DRAW_STOCK " open=stock:2");
    assert_bad_deal("draw", DRAW_HANDS DRAW_STOCK ",0-0 open=stock:0");
}

TEST(a_damaged_move_leaves_the_legal_moves_before_it)
{
#define SOUND ROUNDS_DEAL " open=six 3:6-4"
    const char *const damaged[] = {SOUND " 1:6-2", SOUND " 0:6-2", SOUND " 0:0-0 0:6-1",
                                   SOUND " 0:6-",  SOUND " 4:6-1", SOUND " 0 6-1",
                                   SOUND " ",      SOUND "x"};
    const Round sound = rounds_from_record("", SOUND);
    for (size_t i = 0; i < sizeof damaged / sizeof *damaged; i++) {
        Round round;
        assert_int_equal(record_replay(damaged[i], &sound.rules, &round), REPLAY_BAD_MOVE);
        rounds_assert_same(&round, &sound);
    }
}

TEST(a_record_damaged_at_random_gives_a_refusal_or_a_round_that_can_be_finished)
{
    static const char DAMAGE[] = "0123456789-,/:* =x\xff"; /* its final zero cuts the record */
    int results[REPLAY_BAD_MOVE + 1] = {0};
    Rng rng = {1};
    for (int i = 0; i < 6000; i++) {
        int seats = 2 + i % 3;
        const char *words = seats == 4 ? "" : "draw 100";
        Rules rules = rounds_rules(words);
        Match match = match_new(&rules, seats);
        Round round = rounds_deal(&match, match_first_opening(&match), &rng);
        while (!round_is_over(&round))
            rounds_play_any(&round, &rng);
        Record record = record_of(&round);
        uint32_t place = rng_below(&rng, (uint32_t)strlen(record.text));
        record.text[place] = DAMAGE[rng_below(&rng, sizeof DAMAGE)];

        ReplayError result = record_replay(record.text, &rules, &round);
        results[result]++;
        while (!round_is_over(&round))
            rounds_play_any(&round, &rng);
        Round replayed = rounds_from_record(words, record_of(&round).text);
        rounds_assert_same(&round, &replayed);
    }
    assert_in_range(results[REPLAY_OK], 100, 1000);
    assert_true(results[REPLAY_BAD_DEAL] > 1000 && results[REPLAY_BAD_MOVE] > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_is_the_deal_the_opening_and_the_chosen_moves),
        cmocka_unit_test(a_lead_left_to_the_partner_is_remembered),
        cmocka_unit_test(a_damaged_deal_or_opening_is_refused),
        cmocka_unit_test(a_damaged_move_leaves_the_legal_moves_before_it),
        cmocka_unit_test(
            a_record_damaged_at_random_gives_a_refusal_or_a_round_that_can_be_finished),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

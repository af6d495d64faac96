#include "bot/text/phrase.h"
#include "tests/support/rounds.h"
#include "tests/support/test.h"

static void assert_rules(Rules actual, Rules expected)
{
    assert_string_equal(rules_spell(&actual).text, rules_spell(&expected).text);
}

static void assert_refused(const char *words, RulesError reason)
{
    Rules rules = rounds_rules("150 lead=rotate");
    assert_int_equal(rules_parse(&rules, words), reason);
    assert_rules(rules, rounds_rules("150 lead=rotate"));
}

static void assert_spelled(const char *words, const char *expected)
{
    Rules rules = rounds_rules(words);
    assert_string_equal(
        rules_spell(&rules).text,
        phrase("%s undo=on spinner=first hints=off capicua=0 all-pass=0", expected).text);
}

TEST(each_preset_has_its_own_settings)
{
    assert_spelled("", "target=100 game=partnership scoring=pips block=player count=opponents "
                       "lead=winners redeal=5 stock=ends");
    assert_rules(rounds_rules("partnership"), rounds_rules(""));
    assert_rules(rounds_rules("latin"), rounds_rules("block=team lead=rotate redeal=never"));
    assert_rules(rounds_rules("all-pips"), rounds_rules("block=team count=all 200 redeal=never"));
    assert_rules(rounds_rules("six-love"), rounds_rules("scoring=six-love redeal=never"));
    assert_spelled("draw", "target=1 game=draw scoring=pips block=player count=opponents "
                           "lead=winners redeal=never stock=ends");
}

TEST(a_preset_is_known_whatever_its_target_but_not_with_another_change)
{
    for (PresetId id = 0; id < PRESET_TOTAL; id++) {
        assert_int_equal(rules_check(&PRESETS[id].rules), RULES_OK);
        assert_int_equal(rules_preset(&PRESETS[id].rules), id);
    }
    Rules rules = rounds_rules("latin 150");
    assert_int_equal(rules_preset(&rules), PRESET_LATIN);
    rules = rounds_rules("latin count=all");
    assert_int_equal(rules_preset(&rules), PRESET_TOTAL);
}

TEST(words_come_in_any_order_case_and_spacing)
{
    Rules expected = {.target = 150,
                      .block = BLOCK_TEAM,
                      .count = COUNT_ALL,
                      .lead = LEAD_ROTATE,
                      .redeal = REDEAL_NEVER};
    assert_rules(rounds_rules("latin 150 count=all"), expected);
    assert_rules(rounds_rules(" Count=ALL,\ttarget=150\nLATIN "), expected);
}

TEST(a_preset_replaces_the_earlier_rules_and_other_words_amend_them)
{
    Rules rules = rounds_rules("all-pips");
    assert_int_equal(rules_parse(&rules, "50"), RULES_OK);
    assert_rules(rules, rounds_rules("all-pips 50"));
    assert_int_equal(rules_parse(&rules, "latin"), RULES_OK);
    assert_rules(rules, PRESETS[PRESET_LATIN].rules);
}

TEST(the_target_is_from_1_to_5000)
{
    assert_int_equal(rounds_rules("1").target, 1);
    assert_int_equal(rounds_rules("5000").target, 5000);
    const char *const outside[] = {"0", "-1", "5001", "4294967396", "99999999999999999999"};
    for (size_t i = 0; i < sizeof outside / sizeof *outside; i++)
        assert_refused(outside[i], RULES_TARGET_OUT_OF_RANGE);
    Rules rules = rounds_rules("");
    assert_int_equal(rules_choose_target(&rules, -1), RULES_TARGET_OUT_OF_RANGE);
    assert_int_equal(rules_choose_target(&rules, 5001), RULES_TARGET_OUT_OF_RANGE);
    assert_int_equal(rules.target, 100);
}

TEST(an_unknown_word_is_refused_and_nothing_changes)
{
    const char *const unknown[] = {
        "latin cuban", "block=",  "=team",
        "block=all",   "target=", "100x",
        "1.5",         "\xff",    "a-word-longer-than-any-that-the-rules-know"};
    for (size_t i = 0; i < sizeof unknown / sizeof *unknown; i++)
        assert_refused(unknown[i], RULES_UNKNOWN_WORD);
    Rules rules = rounds_rules("");
    assert_int_equal(rules_choose(&rules, RULE_TOTAL, 0), RULES_UNKNOWN_WORD);
    assert_int_equal(rules_choose(&rules, RULE_BLOCK, -1), RULES_UNKNOWN_WORD);
    assert_int_equal(rules_choose(&rules, RULE_BLOCK, 2), RULES_UNKNOWN_WORD);
    assert_int_equal(rules_choose(&rules, RULE_LEAD, 3), RULES_UNKNOWN_WORD);
}

TEST(a_combination_that_makes_no_sense_is_refused_with_its_reason)
{
    assert_refused("six-love 100", RULES_SIX_LOVE_HAS_NO_TARGET);
    assert_refused("six-love count=all", RULES_SIX_LOVE_COUNTS_NO_PIPS);
    assert_refused("stock=play-on", RULES_ONLY_FOR_DRAW);
    assert_refused("draw 100 stock=ends", RULES_SINGLE_GAME_HAS_NO_TARGET);
    assert_refused("draw scoring=six-love", RULES_ONLY_FOR_PARTNERS);
    assert_refused("draw block=team", RULES_ONLY_FOR_PARTNERS);
    assert_refused("draw count=all", RULES_ONLY_FOR_PARTNERS);
    assert_refused("draw lead=rotate", RULES_ONLY_FOR_PARTNERS);
    assert_refused("draw redeal=5", RULES_ONLY_FOR_PARTNERS);
}

TEST(a_choice_brings_what_it_implies)
{
    Rules rules = rounds_rules("150");
    assert_int_equal(rules_choose(&rules, RULE_SCORING, SCORING_SIX_LOVE), RULES_OK);
    assert_int_equal(rules.target, 6);
    assert_int_equal(rules_choose(&rules, RULE_SCORING, SCORING_PIPS), RULES_OK);
    assert_int_equal(rules.target, 100);
    assert_int_equal(rules_choose(&rules, RULE_GAME, GAME_DRAW), RULES_OK);
    assert_true(rules_single_game(&rules));
    assert_int_equal(rules_choose_target(&rules, 50), RULES_OK);
    assert_int_equal(rules.stock, STOCK_PLAY_ON);
    assert_int_equal(rules_choose(&rules, RULE_STOCK, STOCK_ENDS), RULES_OK);
    assert_int_equal(rules.target, 1);
    assert_int_equal(rules_choose(&rules, RULE_STOCK, STOCK_PLAY_ON), RULES_OK);
    assert_int_equal(rules.target, 100);
    assert_int_equal(rules_choose(&rules, RULE_GAME, GAME_PARTNERSHIP), RULES_OK);
    assert_rules(rules, rounds_rules(""));
}

TEST(any_run_of_choices_leaves_valid_rules_that_read_back_from_their_spelling)
{
    Rng rng = {1};
    Rules rules = rounds_rules("");
    for (int i = 0; i < 5000; i++) {
        Rules before = rules;
        Rule rule = rng_below(&rng, RULE_TOTAL);
        int value = (int)rng_below(&rng, MAX_RULE_VALUES);
        if (rules_choose(&rules, rule, value) == RULES_OK)
            assert_int_equal(rules_get(&rules, rule), value);
        else
            assert_rules(rules, before);
        if (i % 5 == 0)
            rules_choose_target(&rules, (int)rng_below(&rng, MAX_TARGET + 1));
        assert_int_equal(rules_check(&rules), RULES_OK);

        Rules read = PRESETS[i % PRESET_TOTAL].rules;
        assert_int_equal(rules_parse(&read, rules_spell(&rules).text), RULES_OK);
        assert_memory_equal(&read, &rules, sizeof rules);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_preset_has_its_own_settings),
        cmocka_unit_test(a_preset_is_known_whatever_its_target_but_not_with_another_change),
        cmocka_unit_test(words_come_in_any_order_case_and_spacing),
        cmocka_unit_test(a_preset_replaces_the_earlier_rules_and_other_words_amend_them),
        cmocka_unit_test(the_target_is_from_1_to_5000),
        cmocka_unit_test(an_unknown_word_is_refused_and_nothing_changes),
        cmocka_unit_test(a_combination_that_makes_no_sense_is_refused_with_its_reason),
        cmocka_unit_test(a_choice_brings_what_it_implies),
        cmocka_unit_test(any_run_of_choices_leaves_valid_rules_that_read_back_from_their_spelling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

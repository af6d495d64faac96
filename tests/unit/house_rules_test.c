/* Choosing a table's rules, and playing by them. */
#include "tests/support/scene.h"

#define assert_rules(family, words)                                                                \
    do {                                                                                           \
        Rules expected = rounds_rules(words);                                                      \
        assert_contains(scene_state(family), rules_spell(&expected).text);                         \
    } while (0)

FAMILY_TEST(a_match_can_be_played_to_its_end_under_each_preset)
{
    for (PresetId preset = 0; preset < PRESET_TOTAL; preset++) {
        family_start(family, GROUP, PRESETS[preset].name, preset == PRESET_DRAW ? 3 : 4);
        assert_rules(family, PRESETS[preset].name);
        while (family_game(family, GROUP).id)
            scene_end_round(family, ENDING_OUT);
        assert_int_equal(scene_count(family, GROUP, POST_ENDING), preset + 1);
    }
}

FAMILY_TEST(rules_may_be_typed_in_any_case_and_digits)
{
    family_say(family, AMINA, GROUP, "/new LATIN ١٥٠");
    assert_rules(family, "latin 150");
    family_say(family, AMINA, GROUP, "/new count=all");
    assert_rules(family, "latin 150 count=all");
}

FAMILY_TEST(each_rule_is_chosen_by_taps_and_the_lobby_follows)
{
    family_say(family, AMINA, GROUP, "/new");
    scene_tap_under(family, AMINA, "Options/House rules");
    const Message *menu = family_newest(family, GROUP, POST_MENU);
    const char *const taps[] = {"scored", "Block:",  "Count:", "Back", "played", "Lead:",
                                "Lead:",  "Redeal:", "Back",   "Back", "Length", "To 150"};
    for (size_t i = 0; i < G_N_ELEMENTS(taps); i++)
        family_tap(family, AMINA, menu, taps[i]);
    assert_rules(family, "block=team count=all lead=double-six redeal=6 150");
    assert_contains(message_text(scene_table(family)), "to 150");

    scene_tap_under(family, AMINA, "Options/Game/Other games/Six-love");
    assert_rules(family, "six-love");
    scene_tap_under(family, AMINA, "Options/Game/Draw game/House rules/played/Empty stock:");
    assert_rules(family, "draw stock=play-on");
}

FAMILY_TEST(rules_that_make_no_sense_are_refused_with_the_reason)
{
    const char *const cases[][2] = {
        {"/new mexican", "latin"},
        {"/new 0", "5000"},
        {"/new 5001", "5000"},
        {"/new six-love 100", "no target"},
        {"/new six-love count=all", "no pips"},
        {"/new draw block=team", "partners"},
        {"/new stock=play-on", "stock"},
        {"/new draw stock=ends 50", "single game"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_contains(scene_ask(family, AMINA, GROUP, cases[i][0]), cases[i][1]);
        assert_int_equal(family_game(family, GROUP).id, 0);
    }
}

FAMILY_TEST(the_group_s_last_choice_is_its_default)
{
    family_say(family, AMINA, GROUP, "/new latin 150");
    scene_tap_under(family, AMINA, "Options/Robots/Expert");
    scene_forge(family, AMINA, ACTION(VERB_STOP));
    family_say(family, KARIM, GROUP, "/rules");
    assert_contains(scene_text(family, GROUP, POST_MENU), "150");
    family_say(family, KARIM, GROUP, "/new");
    assert_rules(family, "latin 150");
    assert_int_equal(family_game(family, GROUP).level, CPU_EXPERT);

    family_say(family, KARIM, OTHER_GROUP, "/new");
    assert_int_equal(family_game(family, OTHER_GROUP).match.rules.target, DEFAULT_TARGET);
}

FAMILY_TEST(a_match_keeps_the_rules_it_began_with_and_explains_them)
{
    family_start(family, GROUP, "latin 150", 4);
    family->topic = 9;
    family_say(family, AMINA, GROUP, "/new six-love");
    family->topic = 0;
    assert_rules(family, "latin 150");
    family_say(family, GUEST, GROUP, "/rules");
    const char *rules = scene_text(family, GROUP, POST_MENU);
    assert_contains(rules, "team with fewer pips");
    assert_contains(rules, "150");
}

FAMILY_TEST(a_latin_block_goes_to_the_lighter_team_and_the_lead_moves_on)
{
    family_start(family, GROUP, "latin 5000", 4);
    const Message *result = scene_table(family);
    Round round = scene_end_round(family, ENDING_BLOCKED);
    int red = tileset_pips(round.hands[0] | round.hands[2]);
    int blue = tileset_pips(round.hands[1] | round.hands[3]);
    assert_contains(message_text(result),
                    phrase("%d against %d", MIN(red, blue), MAX(red, blue)).text);
    Game game = family_game(family, GROUP);
    assert_int_equal(game.match.score[blue < red], MAX(red, blue));
    assert_int_equal(game.round.turn, (round.leader + 1) % MAX_SEATS);
    assert_false(round_awaits(&game.round, seat_partner(game.round.turn)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_match_can_be_played_to_its_end_under_each_preset),
        family_test(rules_may_be_typed_in_any_case_and_digits),
        family_test(each_rule_is_chosen_by_taps_and_the_lobby_follows),
        family_test(rules_that_make_no_sense_are_refused_with_the_reason),
        family_test(the_group_s_last_choice_is_its_default),
        family_test(a_match_keeps_the_rules_it_began_with_and_explains_them),
        family_test(a_latin_block_goes_to_the_lighter_team_and_the_lead_moves_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Wrong, stale and forged taps: each gets its reason, and changes nothing. */
#include "tests/support/scene.h"

FAMILY_TEST(a_tile_that_is_not_held_gets_the_hand_and_its_moves_in_private)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    int sends = family->sends;
    assert_refused(family, scene_tap(family, YACINE, "[6|1]"), "do not have");
    Answer answer = scene_tap(family, YACINE, "[6|1]");
    assert_int_equal(tiles_named_in(answer.text), scene_hand(family, 3));
    assert_contains(answer.text, "can play");
    assert_int_equal(family->sends, sends);
}

FAMILY_TEST(another_person_s_tap_never_plays_my_tile)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    for (Seat seat = 0; seat < 3; seat++) {
        assert_refused(family, scene_tap(family, AMINA + seat, "[6|4]"), "Yacine's turn");
        assert_int_equal(tiles_named_in(scene_tap(family, AMINA + seat, "[6|4]").text),
                         scene_hand(family, seat));
    }
}

FAMILY_TEST(a_spectator_is_told_so_and_sees_no_tile)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    assert_refused(family, scene_tap(family, GUEST, "[6|4]"), "watching");
    assert_refused(family, scene_tap(family, GUEST, "My tiles"), "watching");
    assert_int_equal(tiles_named_in(scene_tap(family, GUEST, "My tiles").text), 0);
    assert_null(family_newest(family, GROUP, POST_PANEL));
    const Verb verbs[] = {VERB_PAUSE, VERB_RESUME, VERB_LEAVE, VERB_TO_CPU, VERB_OFFER, VERB_YIELD};
    for (size_t i = 0; i < G_N_ELEMENTS(verbs); i++)
        assert_refused(
            family,
            scene_forge(family, GUEST, ACTION(verbs[i], .seat = 1, .on = true, .position = 1)),
            "watching");
}

FAMILY_TEST(a_button_for_an_earlier_turn_does_not_play_a_tile_that_is_now_legal)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    ActionText old = message_button(scene_table(family), "[6|1]")->action;
    scene_tap(family, YACINE, "[6|4]");
    assert_refused(family, family_tap_data(family, AMINA, scene_table(family), old.text),
                   "moved on");
}

FAMILY_TEST(a_button_for_an_earlier_round_or_match_does_nothing)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    const Message *first = scene_table(family);
    ActionText old = message_button(first, "[6|4]")->action;
    scene_end_round(family, ENDING_VOID);
    scene_set_round(family, GROUP, YACINE_TO_PLAY);
    assert_refused(family, family_tap_data(family, YACINE, first, old.text), "moved on");

    scene_forge(family, AMINA, ACTION(VERB_STOP));
    scene_start(family, 4, YACINE_TO_PLAY);
    assert_refused(family, family_tap_data(family, YACINE, first, old.text), "over");
}

FAMILY_TEST(the_lobby_s_buttons_do_not_change_a_match)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    const Action actions[] = {
        ACTION(VERB_TARGET, .points = 50),
        ACTION(VERB_LEVEL),
        action_with_word(ACTION(VERB_RULE), "latin"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        assert_refused(family, scene_forge(family, AMINA, actions[i]), "already begun");
}

FAMILY_TEST(the_second_of_two_who_tap_deal_together_is_told_what_comes_next)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    const char *before = scene_state(family);
    Answer answer = scene_forge(family, KARIM, ACTION(VERB_DEAL));
    assert_string_equal(answer.text, "The tiles are dealt. Tap 👀 My tiles to see yours.");
    assert_false(answer.popup);
    assert_string_equal(scene_state(family), before);
}

FAMILY_TEST(data_that_no_button_ever_had_is_refused)
{
    const char *const forgeries[] = {
        "",
        " ",
        "jump",
        "play x",
        "play -1",
        "play 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17",
        "play 1 99999999999",
        "zone 0 :\xff",
        "zone 0 :Mars/Olympus",
        "language 0 :xx",
        "language 0 1",
        "toggle 0 99 1",
        "hour 0 0 0 24",
        "reminder 0 1",
        "patience 0 1",
    };
    scene_start(family, 4, YACINE_TO_PLAY);
    int sends = family->sends;
    for (size_t i = 0; i < G_N_ELEMENTS(forgeries); i++)
        assert_refused(family, family_tap_data(family, YACINE, scene_table(family), forgeries[i]),
                       "that button");
    int position = scene_position(family);
    const Action actions[] = {
        ACTION(VERB_PLAY, .position = position, .touching = 6, .open = 260),
        ACTION(VERB_PLAY, .position = position, .touching = 262, .open = 4),
        ACTION(VERB_SIT, .seat = 4),
        ACTION(VERB_TO_CPU, .seat = 4),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        assert_refused(family, scene_forge(family, YACINE, actions[i]), "that button");
    assert_refused(family,
                   scene_forge(family, YACINE,
                               ACTION(VERB_PLAY, .position = position, .touching = 4, .open = 4)),
                   "cannot");
    assert_int_equal(family->sends, sends);
}

FAMILY_TEST(a_lobby_takes_no_level_or_target_that_does_not_exist)
{
    family_say(family, AMINA, GROUP, "/new");
    assert_refused(family, scene_forge(family, AMINA, ACTION(VERB_LEVEL, .level = 9)),
                   "that button");
    assert_refused(family, scene_forge(family, AMINA, ACTION(VERB_TARGET, .points = 0)), "5000");
    assert_refused(family, scene_forge(family, AMINA, ACTION(VERB_TARGET, .points = 5001)), "5000");
}

FAMILY_TEST(a_game_s_key_is_of_no_use_in_another_chat)
{
    scene_start(family, 3, AMINA_TO_PLAY);
    family_say(family, GUEST, OTHER_GROUP, "/help");
    family_say(family, GUEST, GUEST, "/help");
    const Message *elsewhere = family_newest(family, OTHER_GROUP, POST_MENU);
    const Message *in_private = family_newest(family, GUEST, POST_MENU);
    int64_t key = family_game(family, GROUP).key;
    const Verb verbs[] = {VERB_JOIN, VERB_BOARD, VERB_TILES, VERB_PAUSE, VERB_STOP, PAGE_SEATS};
    for (size_t i = 0; i < G_N_ELEMENTS(verbs); i++) {
        ActionText data = action_spell(ACTION(verbs[i], .key = key));
        const char *words = verbs[i] == VERB_BOARD ? "no game here" : "over";
        assert_refused(family, family_tap_data(family, AMINA, elsewhere, data.text), words);
        assert_refused(family, family_tap_data(family, GUEST, in_private, data.text), words);
    }
    family_tap_data(family, GUEST, elsewhere, action_spell(ACTION(PAGE_SCORE, .key = key)).text);
    assert_lacks(message_text(elsewhere), "Karim");
}

static Answer tap_without_its_message(Family *family, int64_t user, const char *words)
{
    ActionText data = message_button(scene_table(family), words)->action;
    Event event = family_event(family, EVENT_TAP, user, 0);
    event.title = "";
    event.text = data.text;
    return family_send(family, event);
}

FAMILY_TEST(a_tap_without_its_message_counts_only_from_a_member)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    assert_refused(family, tap_without_its_message(family, GUEST, "[6|4]"), "cannot tell");
    tap_without_its_message(family, YACINE, "[6|4]");
    assert_contains(scene_state(family), AMINA_TO_PLAY);
}

FAMILY_TEST(a_group_s_settings_cannot_be_changed_from_a_private_chat)
{
    family_say(family, AMINA, AMINA, "/settings");
    Answer answer =
        family_tap_data(family, AMINA, family_newest(family, AMINA, POST_MENU), "patience 0 10");
    assert_contains(answer.text, "for groups");
}

FAMILY_TEST(a_menu_whose_game_has_ended_says_so)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    family->outage = true;
    scene_tap(family, KARIM, "More");
    scene_forge(family, AMINA, ACTION(VERB_STOP));
    family->outage = false;
    family_wait(family, 0);
    assert_contains(scene_text(family, GROUP, POST_MENU), "out of date");
}

FAMILY_TEST(a_refusal_is_in_its_reader_s_language)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    for (int i = 0; LANGUAGES[i]; i++) {
        family->languages[AMINA] = LANGUAGES[i]->code;
        const char *reason = readable(phrase(tr(LANGUAGES[i], "It is %s's turn."), "Yacine").text);
        assert_refused(family, scene_tap(family, AMINA, "[6|1]"), reason);
        assert_contains(scene_ask(family, AMINA, GROUP, "/play 6-1"), reason);
        assert_contains(message_text(scene_table(family)), "your turn");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_tile_that_is_not_held_gets_the_hand_and_its_moves_in_private),
        family_test(another_person_s_tap_never_plays_my_tile),
        family_test(a_spectator_is_told_so_and_sees_no_tile),
        family_test(a_button_for_an_earlier_turn_does_not_play_a_tile_that_is_now_legal),
        family_test(a_button_for_an_earlier_round_or_match_does_nothing),
        family_test(the_lobby_s_buttons_do_not_change_a_match),
        family_test(the_second_of_two_who_tap_deal_together_is_told_what_comes_next),
        family_test(data_that_no_button_ever_had_is_refused),
        family_test(a_lobby_takes_no_level_or_target_that_does_not_exist),
        family_test(a_game_s_key_is_of_no_use_in_another_chat),
        family_test(a_tap_without_its_message_counts_only_from_a_member),
        family_test(a_group_s_settings_cannot_be_changed_from_a_private_chat),
        family_test(a_menu_whose_game_has_ended_says_so),
        family_test(a_refusal_is_in_its_reader_s_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

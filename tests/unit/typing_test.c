/* Typed moves and commands. */
#include "tests/support/scene.h"

FAMILY_TEST(a_move_may_be_typed_in_many_ways)
{
    const char *const ways[] = {
        "/play 6-4",   "/play 4 6", "/play 64",      "/play 6:4",           "/play 4/6",
        "/play [6|4]", "/play ٦-٤", "/PLAY  6 -  4", "/play@Family_Bot 46", "/play 4-6 on 6",
    };
    family_start(family, GROUP, "", 4);
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        scene_set_round(family, GROUP, YACINE_TO_PLAY);
        assert_string_equal(scene_ask(family, YACINE, GROUP, ways[i]), "");
        assert_contains(scene_state(family), AMINA_TO_PLAY);
    }
}

FAMILY_TEST(a_typed_move_brings_the_table_below_it)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    const Message *old = scene_table(family);
    family_say(family, YACINE, GROUP, "/play 6-4");
    assert_true(old->deleted);
    assert_false(scene_table(family)->made_sound);
}

FAMILY_TEST(a_malformed_move_gets_an_example)
{
    const char *const ways[] = {"/play",      "/play 6",      "/play 7-4",     "/play six four",
                                "/play 6444", "/play 6-4 on", "/play \xff\xfe"};
    scene_start(family, 4, YACINE_TO_PLAY);
    const char *before = scene_state(family);
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++)
        assert_contains(scene_ask(family, YACINE, GROUP, ways[i]), "/play 6-3");
    assert_string_equal(scene_state(family), before);
}

FAMILY_TEST(a_public_refusal_is_the_same_whether_or_not_the_tile_is_held)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    const char *before = scene_state(family);
    const char *held_but_does_not_fit = scene_ask(family, YACINE, GROUP, "/play 4-4");
    assert_contains(held_but_does_not_fit, "cannot");
    assert_int_equal(tiles_named_in(held_but_does_not_fit), 0);
    const char *const others[] = {"/play 6-1", "/play 1-1", "/play 6-4 on 2", "/play 6-1 on 2",
                                  "/play 6-4 on 4"};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        assert_string_equal(scene_ask(family, YACINE, GROUP, others[i]), held_but_does_not_fit);

    const char *held_out_of_turn = scene_ask(family, AMINA, GROUP, "/play 6-1");
    assert_contains(held_out_of_turn, "Yacine's turn");
    assert_string_equal(scene_ask(family, AMINA, GROUP, "/play 6-4"), held_out_of_turn);
    assert_string_equal(scene_state(family), before);
}

FAMILY_TEST(the_end_is_asked_for_when_it_matters)
{
    scene_start(family, 4, YACINE_FITS_BOTH_ENDS);
    family_say(family, YACINE, GROUP, "/play 3-4");
    assert_refused(family, family_press(family, AMINA, GROUP, "On the 4"), "Yacine's turn");
    family_press(family, YACINE, GROUP, "On the 4");
    assert_contains(scene_state(family), "3:4-3");
    assert_int_equal(scene_count(family, GROUP, POST_MENU), 0);

    scene_set_round(family, GROUP, YACINE_FITS_BOTH_ENDS);
    family_say(family, YACINE, GROUP, "/play 4-3 on 3");
    assert_contains(scene_state(family), "3:3-4");
}

FAMILY_TEST(the_end_is_asked_for_even_if_the_tile_is_not_held)
{
    scene_start(family, 4, AMINA_TO_PLAY " 0:6-1 1:1-3");
    assert_string_equal(scene_ask(family, LINA, GROUP, "/play 3-4"), "");
    assert_refused(family, family_press(family, LINA, GROUP, "On the 3"), "do not have");
}

FAMILY_TEST(in_private_the_two_numbers_are_enough)
{
    family_start(family, AMINA, "", 1);
    scene_set_round(family, AMINA, AMINA_TO_PLAY);
    family_say(family, AMINA, AMINA, "6 1");
    assert_true(tileset_has(family_game(family, AMINA).round.line.played, tile_of(6, 1)));
    assert_contains(scene_ask(family, AMINA, AMINA, "hello"), "understand");
}

FAMILY_TEST(the_family_s_talk_and_other_bots_commands_are_left_alone)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    int sends = family->sends;
    const char *const talk[] = {"6-4", "hello", "/weather", "/play@other_bot 6-4", "/", ""};
    for (size_t i = 0; i < G_N_ELEMENTS(talk); i++)
        family_say(family, YACINE, GROUP, talk[i]);
    family_send(family, family_event(family, EVENT_ACTIVITY, YACINE, GROUP));
    assert_int_equal(family->sends, sends);

    assert_contains(scene_ask(family, YACINE, GROUP, "/weather@family_bot"), "understand");
    family_press(family, YACINE, GROUP, "How to play");
    family_press(family, YACINE, GROUP, "Commands");
    assert_contains(scene_text(family, GROUP, POST_MENU), "/board");
}

FAMILY_TEST(board_posts_the_table_anew_without_a_sound)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    const Message *old = scene_table(family);
    family_say(family, GUEST, GROUP, "/Board");
    assert_true(old->deleted);
    assert_string_equal(message_text(scene_table(family)), message_text(old));
    assert_false(scene_table(family)->made_sound);
}

FAMILY_TEST(without_a_game_each_command_offers_a_new_one)
{
    const char *const commands[] = {"/join",  "/deal",   "/board", "/play 63",
                                    "/pause", "/resume", "/leave", "/stop"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        assert_contains(scene_ask(family, AMINA, GROUP, commands[i]), "no game");
    family_press(family, AMINA, GROUP, "New game");
    assert_contains(scene_ask(family, AMINA, GROUP, "/play 63"), "not been dealt");
}

FAMILY_TEST(each_person_has_one_menu_at_a_time)
{
    family_say(family, AMINA, GROUP, "/help");
    family_say(family, AMINA, GROUP, "/rules");
    family_say(family, KARIM, GROUP, "/help");
    assert_int_equal(scene_count(family, GROUP, POST_MENU), 2);

    const Message *menu = family_newest(family, GROUP, POST_MENU);
    family_tap(family, KARIM, menu, "Close");
    assert_true(menu->deleted);
    assert_contains(family_tap(family, KARIM, menu, "Close").text, "already closed");
}

FAMILY_TEST(someone_who_writes_anonymously_is_never_seated)
{
    family_say(family, 0, GROUP, "/new");
    const char *before = scene_state(family);
    assert_contains(scene_ask(family, 0, GROUP, "/join"), "anonymous");
    family_say(family, 0, GROUP, "/new");
    assert_string_equal(scene_state(family), before);
    assert_int_equal(family_game(family, GROUP).chairs[0].player, NOBODY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_move_may_be_typed_in_many_ways),
        family_test(a_typed_move_brings_the_table_below_it),
        family_test(a_malformed_move_gets_an_example),
        family_test(a_public_refusal_is_the_same_whether_or_not_the_tile_is_held),
        family_test(the_end_is_asked_for_when_it_matters),
        family_test(the_end_is_asked_for_even_if_the_tile_is_not_held),
        family_test(in_private_the_two_numbers_are_enough),
        family_test(the_family_s_talk_and_other_bots_commands_are_left_alone),
        family_test(board_posts_the_table_anew_without_a_sound),
        family_test(without_a_game_each_command_offers_a_new_one),
        family_test(each_person_has_one_menu_at_a_time),
        family_test(someone_who_writes_anonymously_is_never_seated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

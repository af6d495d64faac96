/* Strangers, floods and the host's limits. */
#include "storage/people.h"
#include "tests/support/scene.h"

FAMILY_TEST(another_group_is_told_its_id_once_and_nothing_is_kept_of_its_people)
{
    scene_allow_only(family, GROUP);
    assert_contains(scene_ask(family, GUEST, OTHER_GROUP, "/new"), "-4002");
    family_say(family, GUEST, OTHER_GROUP, "/new");
    assert_int_equal(family->sends, 1);
    assert_int_equal(games_count_open(family->bot.db), 0);
    Person stranger;
    assert_false(people_find(family->bot.db, GUEST, &stranger));

    scene_allow_only(family, OTHER_GROUP);
    family_say(family, GUEST, OTHER_GROUP, "/new");
    assert_int_equal(games_count_open(family->bot.db), 1);
}

FAMILY_TEST(a_group_that_is_no_longer_allowed_is_told_at_each_tap_and_keeps_its_game)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    scene_allow_only(family, OTHER_GROUP);
    assert_refused(family, scene_tap(family, YACINE, "[6|4]"), "-4001");
    assert_refused(family, scene_tap(family, YACINE, "My tiles"), "-4001");
}

FAMILY_TEST(a_private_chat_works_only_while_its_person_is_in_an_allowed_group)
{
    scene_allow_only(family, GROUP);
    assert_contains(scene_ask(family, AMINA, AMINA, "/start"), "family's own");
    family_say(family, AMINA, GROUP, "/help");
    assert_contains(scene_ask(family, AMINA, AMINA, "/hand"), "no tiles");
    scene_leave_group(family, AMINA);
    assert_contains(scene_ask(family, AMINA, AMINA, "/hand"), "in no group");
}

FAMILY_TEST(someone_turned_away_in_private_is_answered_again_after_a_while)
{
    scene_allow_only(family, GROUP);
    family_say(family, AMINA, AMINA, "/start");
    assert_string_equal(scene_ask(family, AMINA, AMINA, "/start"), "");
    family_wait(family, MINUTES(5));
    assert_contains(scene_ask(family, AMINA, AMINA, "/start"), "family's own");
}

FAMILY_TEST(no_more_tables_are_opened_than_the_host_allows)
{
    family->config.max_open_tables = 1;
    scene_start(family, 4, YACINE_TO_PLAY);
    assert_contains(scene_ask(family, AMINA, OTHER_GROUP, "/new"), "as many tables");
    scene_forge(family, AMINA, ACTION(VERB_STOP));
    family_say(family, AMINA, OTHER_GROUP, "/new");
    assert_int_not_equal(family_game(family, OTHER_GROUP).id, 0);
}

FAMILY_TEST(a_flood_of_commands_gets_one_warning_and_holds_up_nobody_else)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    family->config.pacing = true;
    int sends = family->sends;
    for (int i = 0; i < 100; i++)
        family_say(family, GUEST, GROUP, "/hand");
    assert_int_equal(family->sends - sends, family->config.commands_per_minute + 1);
    assert_contains(scene_text(family, GROUP, POST_NOTE), "a lot at once");
    assert_contains(scene_ask(family, KARIM, GROUP, "/hand"), "My tiles");
    family_wait(family, MINUTES(1));
    assert_contains(scene_ask(family, GUEST, GROUP, "/hand"), "My tiles");
}

FAMILY_TEST(a_flood_of_taps_is_refused_each_time_and_moves_are_free)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    family->config.pacing = true;
    family->config.commands_per_minute = 1;
    for (int i = 0; i < 12; i++)
        assert_refused(family, scene_tap(family, GUEST, "My tiles"), "watching");
    assert_refused(family, scene_tap(family, GUEST, "My tiles"), "a lot at once");
    assert_refused(family, scene_tap(family, GUEST, "My tiles"), "a lot at once");
    family_finish_match(family, GROUP);
}

FAMILY_TEST(replies_do_not_pile_up_while_nothing_can_be_sent)
{
    family->outage = true;
    for (int i = 0; i < 20; i++)
        family_say(family, GUEST, GROUP, "/hand");
    family->outage = false;
    family_wait(family, 0);
    assert_int_equal(family->sends, 3);
}

FAMILY_TEST(one_person_cannot_spend_the_group_s_budget_on_new_tables)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    family->config.pacing = true;
    int sends = family->sends;
    for (int second = 0; second < 10 * 60; second++) {
        scene_forge(family, GUEST, ACTION(VERB_BOARD));
        family_wait(family, SECONDS(1));
    }
    assert_in_range(family->sends - sends, 30, 40);
}

FAMILY_TEST(a_move_counts_even_after_a_flood_from_its_player)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    family->config.pacing = true;
    for (int i = 0; i < 20; i++)
        family_say(family, AMINA, GROUP, "/score");
    family_say(family, AMINA, GROUP, "/play 6-0");
    assert_contains(scene_state(family), KARIM_HAS_ONE_MOVE);
}

FAMILY_TEST(a_group_that_is_no_longer_allowed_gets_no_notices_and_no_moves_via_private)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    family_say(family, AMINA, OTHER_GROUP, "/help");
    family_say(family, AMINA, AMINA, "/start");
    scene_allow_only(family, OTHER_GROUP);
    int position = scene_position(family);
    int sends = family->sends;
    assert_true(family_press(family, AMINA, AMINA, "[6|0]").popup);
    family_wait(family, DAYS(3));
    assert_int_equal(scene_position(family), position);
    assert_int_equal(family->sends, sends);
}

FAMILY_TEST(commands_sent_hours_apart_while_the_bot_was_down_are_all_obeyed)
{
    family->config.pacing = true;
    static const char *const TYPED[] = {"/new", "/board", "/board", "/board", "/deal"};
    for (size_t i = 0; i < G_N_ELEMENTS(TYPED); i++) {
        Event event = family_event(family, EVENT_TEXT, AMINA, GROUP);
        event.text = TYPED[i];
        event.sent_at = family->bot.now - HOURS(10 - (int)i);
        family_send(family, event);
    }
    assert_null(family_newest(family, GROUP, POST_NOTE));
    assert_int_equal(family_game(family, GROUP).stage, STAGE_PLAYING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(another_group_is_told_its_id_once_and_nothing_is_kept_of_its_people),
        family_test(a_group_that_is_no_longer_allowed_is_told_at_each_tap_and_keeps_its_game),
        family_test(a_private_chat_works_only_while_its_person_is_in_an_allowed_group),
        family_test(someone_turned_away_in_private_is_answered_again_after_a_while),
        family_test(no_more_tables_are_opened_than_the_host_allows),
        family_test(a_flood_of_commands_gets_one_warning_and_holds_up_nobody_else),
        family_test(a_flood_of_taps_is_refused_each_time_and_moves_are_free),
        family_test(replies_do_not_pile_up_while_nothing_can_be_sent),
        family_test(one_person_cannot_spend_the_group_s_budget_on_new_tables),
        family_test(a_move_counts_even_after_a_flood_from_its_player),
        family_test(a_group_that_is_no_longer_allowed_gets_no_notices_and_no_moves_via_private),
        family_test(commands_sent_hours_apart_while_the_bot_was_down_are_all_obeyed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

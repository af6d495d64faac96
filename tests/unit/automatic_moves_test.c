/* Moves that no tap makes: a robot's, a time limit's, and someone's only move. */
#include "bot/match/robots.h"
#include "tests/support/scene.h"

#define ROBOT_S_PAUSE (SECONDS(2) + 1) /* with its millisecond of thought */

static void set_time_limit(Family *family, const char *words)
{
    scene_choose_for_group(family, "Time limit", words);
}

FAMILY_TEST(a_run_of_robots_is_one_edit_after_a_pause_that_says_nothing_of_their_hands)
{
    family->config.pacing = true;
    scene_start(family, 1, KARIM_HAS_ONE_MOVE);
    int sends = family->sends;
    assert_move_after(family, ROBOT_S_PAUSE);
    assert_move_after(family, family->config.cpu_movetime_ms);
    assert_int_equal(family->sends, sends);
    assert_move_after(family, family->config.cpu_movetime_ms);
    assert_int_equal(family->sends, sends + 1);
    static const char *const LISTED[] = {"Amina played [6|0]\nRobot B played [0|3]\nRobot C played",
                                         "Robot D played", "Amina, your turn"};
    for (size_t i = 0; i < G_N_ELEMENTS(LISTED); i++)
        assert_contains(message_text(scene_table(family)), LISTED[i]);
}

FAMILY_TEST(a_robot_moves_only_once_the_table_before_it_has_arrived)
{
    scene_start(family, 1, AMINA_TO_PLAY);
    family->outage = true;
    scene_tap(family, AMINA, "[6|0]");
    family_wait(family, HOURS(1));
    assert_contains(scene_state(family), KARIM_HAS_ONE_MOVE);
    assert_lacks(scene_state(family), KARIM_HAS_ONE_MOVE " ");
}

FAMILY_TEST(a_thought_that_a_restart_cut_short_begins_again)
{
    family->config.pacing = true;
    scene_start(family, 3, YACINE_TO_PLAY);
    family_restart(family, MINUTES(1));
    assert_move_after(family, ROBOT_S_PAUSE);
}

FAMILY_TEST(a_pause_stops_a_robot_that_is_thinking)
{
    family->config.pacing = true;
    scene_start(family, 3, YACINE_TO_PLAY);
    int position = scene_position(family);
    family_say(family, AMINA, GROUP, "/pause");
    family_wait(family, HOURS(1));
    assert_int_equal(scene_position(family), position);
    family_say(family, AMINA, GROUP, "/resume");
    assert_move_after(family, ROBOT_S_PAUSE);
}

FAMILY_TEST(by_default_nobody_is_ever_moved_for)
{
    scene_start(family, 4, KARIM_HAS_ONE_MOVE);
    const char *before = scene_state(family);
    family_wait(family, DAYS(400));
    assert_string_equal(scene_state(family), before);
}

FAMILY_TEST(a_time_limit_makes_one_marked_move_and_leaves_the_seat_to_its_owner)
{
    set_time_limit(family, "1 hour");
    scene_start(family, 4, YACINE_TO_PLAY);
    assert_move_after(family, HOURS(1));
    assert_contains(message_text(scene_table(family)), "Yacine's stand-in played");
    assert_int_equal(tiles_named_in(scene_tap(family, YACINE, "My tiles").text),
                     scene_hand(family, 3));
}

FAMILY_TEST(catching_up_includes_what_was_played_in_one_s_place)
{
    set_time_limit(family, "1 hour");
    scene_start(family, 4, YACINE_FITS_BOTH_ENDS);
    family_wait(family, HOURS(1));
    scene_tap(family, YACINE, "My tiles");
    assert_contains(scene_text(family, GROUP, POST_PANEL),
                    "Lina played [3|3]\nYacine's stand-in played");
}

FAMILY_TEST(the_clock_starts_when_the_table_arrives)
{
    set_time_limit(family, "1 hour");
    scene_start(family, 4, YACINE_TO_PLAY);
    family->outage = true;
    scene_tap(family, YACINE, "[6|4]");
    family_wait(family, HOURS(5));
    family->outage = false;
    assert_move_after(family, HOURS(1));
}

FAMILY_TEST(the_clock_does_not_count_the_bot_s_downtime)
{
    set_time_limit(family, "1 hour");
    scene_start(family, 4, YACINE_TO_PLAY);
    family_wait(family, MINUTES(20));
    family_restart(family, HOURS(5));
    assert_move_after(family, MINUTES(40));
}

FAMILY_TEST(a_turn_that_comes_at_night_has_its_whole_time_in_the_morning)
{
    set_time_limit(family, "10 minutes");
    scene_choose_night(family, YACINE, "Africa", "Algiers");
    scene_wait_until(family, "2026-03-16T23:00");
    scene_start(family, 4, YACINE_TO_PLAY);
    assert_move_after(family, HOURS(8) + MINUTES(10));
}

FAMILY_TEST(time_that_runs_out_at_night_leaves_a_while_to_answer_in_the_morning)
{
    set_time_limit(family, "1 hour");
    scene_choose_night(family, YACINE, "Africa", "Algiers");
    scene_wait_until(family, "2026-03-16T20:58");
    scene_start(family, 4, YACINE_TO_PLAY);
    scene_wait_until(family, "2026-03-17T07:00");
    assert_int_equal(scene_notices(family, YACINE), 1);
    assert_move_after(family, HOURS(1));
}

FAMILY_TEST(a_notice_that_comes_late_can_still_be_answered)
{
    set_time_limit(family, "10 minutes");
    scene_start(family, 4, YACINE_TO_PLAY);
    family->outage = true;
    family_wait(family, HOURS(5));
    family->outage = false;
    assert_move_after(family, MINUTES(4));
}

FAMILY_TEST(the_clock_never_leads_for_the_partner_who_is_asleep)
{
    set_time_limit(family, "10 minutes");
    scene_choose_night(family, AMINA, "Oceania", "Auckland");
    scene_start(family, 4, AMINA_OR_LINA_TO_LEAD);
    assert_move_after(family, MINUTES(10));
    assert_contains(message_text(scene_table(family)), "Lina's stand-in played");
    assert_int_equal(scene_notices(family, AMINA), 0);
}

FAMILY_TEST(the_clock_stops_after_two_laps_without_a_person_s_move)
{
    set_time_limit(family, "10 minutes");
    scene_start(family, 4, YACINE_TO_PLAY);
    int position = scene_position(family);
    family_wait(family, DAYS(30));
    assert_int_equal(scene_position(family), position + 8);
    family_move(family, GROUP);
    assert_move_after(family, MINUTES(10));
}

FAMILY_TEST(an_only_move_is_played_for_someone_who_asked_and_a_choice_is_not)
{
    scene_choose(family, KARIM, GROUP, "My tiles and my turn", "only move");
    scene_choose(family, LINA, GROUP, "My tiles and my turn", "only move");
    scene_start(family, 4, KARIM_HAS_ONE_MOVE);
    family_wait(family, HOURS(1));
    assert_contains(message_text(scene_table(family)), "Karim played [0|3]");
    assert_contains(message_text(scene_table(family)), "Lina, your turn");
    assert_int_equal(scene_notices(family, KARIM), 0);
}

FAMILY_TEST(an_only_move_is_marked_when_it_is_a_stand_in_s_and_is_no_sign_of_life)
{
    set_time_limit(family, "10 minutes");
    scene_choose(family, GUEST, GROUP, "My tiles and my turn", "only move");
    scene_start(family, 4, AMINA_TO_PLAY);
    scene_tap_in_seats(family, KARIM, "relative");
    family_say(family, GUEST, GROUP, "/join");
    family_wait(family, MINUTES(10));
    assert_int_equal(family_game(family, GROUP).moves_timed_out, 1);

    scene_set_round(family, GROUP, KARIM_HAS_ONE_MOVE);
    assert_contains(message_text(scene_table(family)), "Karim's stand-in played [0|3]");
    assert_int_equal(family_game(family, GROUP).moves_timed_out, 1);
}

FAMILY_TEST(a_robot_moves_though_the_clock_is_set_back_during_its_pause)
{
    family->config.pacing = true;
    scene_start(family, 3, YACINE_TO_PLAY);
    int position = scene_position(family);
    family->bot.now -= HOURS(1);
    family_wait(family, ROBOT_S_PAUSE);
    assert_int_equal(scene_position(family), position + 1);
}

FAMILY_TEST(taps_are_answered_while_a_robot_thinks)
{
    scene_start(family, 3, AMINA_TO_PLAY);
    Workers *at_once = family->bot.thinkers;
    family->bot.thinkers = workers_new((WorkersOptions){.threads = 1});
    scene_occupy(family->bot.thinkers, 1);
    scene_set_round(family, GROUP, YACINE_TO_PLAY);
    assert_true(family_game(family, GROUP).wait.thinking);
    assert_int_equal(tiles_named_in(scene_tap(family, AMINA, "My tiles").text),
                     scene_hand(family, 0));
    assert_int_equal(workers_backlog(family->bot.thinkers), 1);
    workers_free(family->bot.thinkers);
    family->bot.thinkers = at_once;
}

FAMILY_TEST(a_hundred_waiting_tables_are_thought_through_in_six_move_times)
{
    int movetime_ms = 200;
    int total_ms = 0;
    for (int backlog = 99; backlog >= 0; backlog--)
        total_ms += robots_budget_ms(movetime_ms, backlog);
    assert_in_range(total_ms, 2 * movetime_ms, 6 * movetime_ms);
    assert_int_equal(robots_budget_ms(movetime_ms, 0), movetime_ms);
    assert_int_equal(robots_budget_ms(family->config.cpu_movetime_ms, 1000), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_run_of_robots_is_one_edit_after_a_pause_that_says_nothing_of_their_hands),
        family_test(a_robot_moves_only_once_the_table_before_it_has_arrived),
        family_test(a_thought_that_a_restart_cut_short_begins_again),
        family_test(a_pause_stops_a_robot_that_is_thinking),
        family_test(by_default_nobody_is_ever_moved_for),
        family_test(a_time_limit_makes_one_marked_move_and_leaves_the_seat_to_its_owner),
        family_test(catching_up_includes_what_was_played_in_one_s_place),
        family_test(the_clock_starts_when_the_table_arrives),
        family_test(the_clock_does_not_count_the_bot_s_downtime),
        family_test(a_turn_that_comes_at_night_has_its_whole_time_in_the_morning),
        family_test(time_that_runs_out_at_night_leaves_a_while_to_answer_in_the_morning),
        family_test(a_notice_that_comes_late_can_still_be_answered),
        family_test(the_clock_never_leads_for_the_partner_who_is_asleep),
        family_test(the_clock_stops_after_two_laps_without_a_person_s_move),
        family_test(an_only_move_is_played_for_someone_who_asked_and_a_choice_is_not),
        family_test(an_only_move_is_marked_when_it_is_a_stand_in_s_and_is_no_sign_of_life),
        family_test(a_robot_moves_though_the_clock_is_set_back_during_its_pause),
        family_test(taps_are_answered_while_a_robot_thinks),
        family_test(a_hundred_waiting_tables_are_thought_through_in_six_move_times),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

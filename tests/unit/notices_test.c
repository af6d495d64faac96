/* Being told that it is one's turn: notices, reminders, the night and a pause. */
#include "bot/chat/settings/zones.h"
#include "bot/match/quiet.h"
#include "bot/scheduler/scheduler.h"
#include "tests/support/scene.h"

/* Yacine moves at that time, long after Amina last looked. Her turn follows. */
static void amina_s_turn_comes_at(Family *family, const char *time)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    scene_wait_until(family, time);
    scene_tap(family, YACINE, "[6|4]");
}

FAMILY_TEST(live_play_edits_the_table_and_mentions_nobody)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    guint messages = family->messages->len;
    for (int i = 0; i < 8; i++) {
        family_wait(family, SECONDS(30));
        family_move(family, GROUP);
    }
    assert_int_equal(family->messages->len, messages);
}

FAMILY_TEST(an_edit_that_goes_unanswered_is_posted_anew_with_a_mention)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    const Message *edited = scene_table(family);
    scene_tap(family, YACINE, "[6|4]");
    assert_notice_after(family, AMINA, MINUTES(4));
    assert_true(edited->deleted);
    assert_true(scene_table(family)->made_sound);
}

FAMILY_TEST(someone_who_is_away_is_told_at_once_then_reminded_three_times)
{
    amina_s_turn_comes_at(family, "2026-03-16T13:00");
    assert_int_equal(scene_notices(family, AMINA), 1);
    assert_notice_after(family, AMINA, HOURS(6));
    assert_notice_after(family, AMINA, HOURS(12));
    assert_notice_after(family, AMINA, HOURS(24));
    assert_int_equal(scene_count(family, GROUP, POST_TABLE), 1);
    assert_contains(message_text(scene_table(family)), "The others can find a stand-in for Amina.");
    assert_int_equal(scheduler_next_deadline(&family->bot), NEVER);
}

FAMILY_TEST(the_group_chooses_the_first_reminder_or_none)
{
    amina_s_turn_comes_at(family, "2026-03-16T13:00");
    scene_choose_for_group(family, "Reminders", "1 hour");
    assert_notice_after(family, AMINA, HOURS(1));
    assert_notice_after(family, AMINA, HOURS(2));

    scene_choose_for_group(family, "Reminders", "never");
    family_wait(family, DAYS(1));
    assert_int_equal(scene_notices(family, AMINA), 3);
    assert_int_equal(scheduler_next_deadline(&family->bot), NEVER);
    scene_tap(family, AMINA, "[6|0]");
    assert_int_equal(scene_notices(family, KARIM), 1);
}

FAMILY_TEST(looking_at_the_table_neither_repeats_a_notice_nor_delays_a_reminder)
{
    amina_s_turn_comes_at(family, "2026-03-16T13:00");
    family_wait(family, HOURS(1));
    family_say(family, KARIM, GROUP, "/board");
    scene_tap(family, AMINA, "My tiles");
    assert_int_equal(scene_notices(family, AMINA), 1);
    assert_notice_after(family, AMINA, HOURS(5));
}

FAMILY_TEST(a_restart_neither_doubles_a_reminder_nor_sends_a_backlog)
{
    amina_s_turn_comes_at(family, "2026-03-16T13:00");
    family_restart(family, HOURS(1));
    assert_int_equal(scene_notices(family, AMINA), 1);
    family_restart(family, DAYS(9));
    family_restart(family, 0);
    assert_int_equal(scene_notices(family, AMINA), 2);
    assert_notice_after(family, AMINA, HOURS(12));
}

FAMILY_TEST(an_outage_leaves_no_backlog)
{
    amina_s_turn_comes_at(family, "2026-03-16T13:00");
    family->outage = true;
    family_wait(family, DAYS(9));
    family->outage = false;
    family_wait(family, 0);
    assert_int_equal(scene_notices(family, AMINA), 2);
    assert_notice_after(family, AMINA, HOURS(12));
}

FAMILY_TEST(an_unsent_notice_is_dropped_when_its_turn_is_over)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    family->outage = true;
    family_wait(family, MINUTES(4));
    scene_tap(family, YACINE, "[6|4]");
    family->outage = false;
    family_wait(family, 0);
    assert_int_equal(scene_notices(family, YACINE) + scene_notices(family, AMINA), 0);
}

FAMILY_TEST(a_notice_on_its_way_does_not_count_for_whoever_takes_the_seat)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    scene_forge(family, YACINE, ACTION(VERB_OFFER, .on = true));
    family->outage = true;
    family_wait(family, MINUTES(4));
    Delivery for_yacine = scene_take_post(family);
    assert_true(for_yacine.is_notice);
    family_say(family, GUEST, GROUP, "/join");
    outbox_delivered(&family->bot, &for_yacine, family->messages->len);
    screen_clear(&for_yacine.screen);
    family->outage = false;
    assert_notice_after(family, GUEST, MINUTES(4));
}

FAMILY_TEST(both_partners_are_told_when_either_may_lead)
{
    scene_start(family, 4, AMINA_OR_LINA_TO_LEAD);
    assert_notice_after(family, LINA, MINUTES(4));
    assert_int_equal(scene_notices(family, AMINA), 1);
}

FAMILY_TEST(someone_alone_with_robots_is_left_in_peace)
{
    scene_start(family, 1, AMINA_TO_PLAY);
    family_wait(family, DAYS(5));
    assert_int_equal(scene_notices(family, AMINA), 0);
}

FAMILY_TEST(the_last_person_playing_is_still_told_when_the_other_has_lent_their_seat)
{
    scene_start(family, 2, AMINA_TO_PLAY);
    family_wait(family, HOURS(1));
    family_say(family, AMINA, GROUP, "/leave");
    assert_int_equal(scene_notices(family, KARIM), 1);
    assert_notice_after(family, KARIM, HOURS(6));
}

FAMILY_TEST(a_turn_that_comes_at_night_is_told_in_the_morning)
{
    scene_choose_night(family, AMINA, "Africa", "Algiers");
    amina_s_turn_comes_at(family, "2026-03-16T21:00");
    assert_contains(message_text(scene_table(family)), "Amina, your turn");
    assert_int_equal(scene_notices(family, AMINA), 0);
    assert_notice_after(family, AMINA, HOURS(10));
}

FAMILY_TEST(a_notice_that_an_outage_pushes_into_the_night_waits_too)
{
    scene_choose_night(family, AMINA, "Africa", "Algiers");
    amina_s_turn_comes_at(family, "2026-03-16T14:00");
    family->outage = true;
    scene_wait_until(family, "2026-03-16T23:00");
    family->outage = false;
    assert_notice_after(family, AMINA, HOURS(8));
}

FAMILY_TEST(nothing_arrives_in_the_private_chat_at_night)
{
    family_say(family, AMINA, AMINA, "/start");
    scene_choose_group_night(family, "Africa", "Algiers");
    amina_s_turn_comes_at(family, "2026-03-16T23:00");
    assert_int_equal(scene_count(family, AMINA, POST_HAND), 0);
    assert_notice_after(family, AMINA, HOURS(8));
    assert_int_equal(scene_count(family, AMINA, POST_HAND), 1);
}

FAMILY_TEST(in_the_group_s_night_someone_awake_is_mentioned_without_a_sound)
{
    scene_choose_group_night(family, "Africa", "Algiers");
    scene_choose_night(family, AMINA, "Americas", "Montreal");
    amina_s_turn_comes_at(family, "2026-03-16T23:00");
    assert_int_equal(scene_notices(family, AMINA), 1);
    assert_false(scene_table(family)->made_sound);
}

FAMILY_TEST(in_the_group_s_night_a_lobby_and_a_match_s_end_make_no_sound)
{
    scene_choose_group_night(family, "Asia", "Tokyo");
    family_wait(family, HOURS(2));
    family_start(family, GROUP, "1", 4);
    scene_end_round(family, ENDING_OUT);
    assert_int_equal(scene_count(family, GROUP, POST_ENDING), 1);
    for (guint i = 0; i < family->messages->len; i++)
        assert_false(((Message *)family->messages->pdata[i])->made_sound);
}

FAMILY_TEST(a_change_of_quiet_hours_holds_for_the_turn_that_is_waiting)
{
    scene_choose_group_night(family, "Africa", "Algiers");
    amina_s_turn_comes_at(family, "2026-03-16T23:00");
    scene_choose(family, AMINA, AMINA, "Quiet hours", "time zone", "Asia", "Delhi");
    assert_notice_after(family, AMINA, HOURS(3) + MINUTES(30));
}

FAMILY_TEST(the_night_that_the_clocks_go_forward_is_an_hour_shorter)
{
    scene_choose_night(family, AMINA, "Europe", "Paris");
    amina_s_turn_comes_at(family, "2026-03-28T21:00");
    assert_notice_after(family, AMINA, HOURS(9));
}

FAMILY_TEST(the_night_that_the_clocks_go_back_is_an_hour_longer)
{
    scene_choose_night(family, AMINA, "Europe", "Paris");
    amina_s_turn_comes_at(family, "2026-10-24T20:00");
    assert_notice_after(family, AMINA, HOURS(11));
}

FAMILY_TEST(a_night_that_ends_in_the_skipped_hour_ends_when_the_clocks_change)
{
    scene_choose_night(family, AMINA, "Europe", "Paris");
    scene_choose(family, AMINA, GROUP, "Quiet hours", "Until", "02:00");
    amina_s_turn_comes_at(family, "2026-03-28T21:00");
    assert_notice_after(family, AMINA, HOURS(4));
}

FAMILY_TEST(every_city_on_offer_has_a_night_of_about_ten_hours)
{
    for (int region = 0; region < REGION_COUNT; region++) {
        for (const City *city = REGIONS[region].cities; city->zone; city++) {
            QuietHours quiet = {.from = DEFAULT_QUIET_FROM, .until = DEFAULT_QUIET_UNTIL};
            g_strlcpy(quiet.zone, city->zone, sizeof quiet.zone);
            int quiet_hours = 0;
            for (int hour = 0; hour < HOURS_A_DAY; hour++)
                quiet_hours += quiet_at(&quiet, family->bot.now + HOURS(hour));
            assert_in_range(quiet_hours, 9, 11);
        }
    }
}

FAMILY_TEST(a_pause_holds_moves_and_reminders_until_anyone_seated_goes_on)
{
    amina_s_turn_comes_at(family, "2026-03-16T13:00");
    family_say(family, KARIM, GROUP, "/pause");
    assert_contains(scene_ask(family, LINA, GROUP, "/pause"), "already");
    assert_int_equal(scene_button_tiles(scene_table(family)), 0);
    Action move = ACTION(VERB_PLAY, .position = scene_position(family), .touching = 6, .open = 0);
    assert_refused(family, scene_forge(family, AMINA, move), "paused");
    assert_refused(family, scene_forge(family, AMINA, ACTION(VERB_YIELD)), "paused");
    family_restart(family, DAYS(7));
    family_wait(family, DAYS(7));
    assert_int_equal(scene_notices(family, AMINA), 1);

    scene_tap(family, LINA, "Go on");
    assert_int_equal(scene_notices(family, AMINA), 2);
    assert_contains(scene_ask(family, LINA, GROUP, "/resume"), "not paused");
    assert_false(scene_forge(family, AMINA, move).popup);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(live_play_edits_the_table_and_mentions_nobody),
        family_test(an_edit_that_goes_unanswered_is_posted_anew_with_a_mention),
        family_test(someone_who_is_away_is_told_at_once_then_reminded_three_times),
        family_test(the_group_chooses_the_first_reminder_or_none),
        family_test(looking_at_the_table_neither_repeats_a_notice_nor_delays_a_reminder),
        family_test(a_restart_neither_doubles_a_reminder_nor_sends_a_backlog),
        family_test(an_outage_leaves_no_backlog),
        family_test(an_unsent_notice_is_dropped_when_its_turn_is_over),
        family_test(a_notice_on_its_way_does_not_count_for_whoever_takes_the_seat),
        family_test(both_partners_are_told_when_either_may_lead),
        family_test(someone_alone_with_robots_is_left_in_peace),
        family_test(the_last_person_playing_is_still_told_when_the_other_has_lent_their_seat),
        family_test(a_turn_that_comes_at_night_is_told_in_the_morning),
        family_test(a_notice_that_an_outage_pushes_into_the_night_waits_too),
        family_test(nothing_arrives_in_the_private_chat_at_night),
        family_test(in_the_group_s_night_someone_awake_is_mentioned_without_a_sound),
        family_test(in_the_group_s_night_a_lobby_and_a_match_s_end_make_no_sound),
        family_test(a_change_of_quiet_hours_holds_for_the_turn_that_is_waiting),
        family_test(the_night_that_the_clocks_go_forward_is_an_hour_shorter),
        family_test(the_night_that_the_clocks_go_back_is_an_hour_longer),
        family_test(a_night_that_ends_in_the_skipped_hour_ends_when_the_clocks_change),
        family_test(every_city_on_offer_has_a_night_of_about_ten_hours),
        family_test(a_pause_holds_moves_and_reminders_until_anyone_seated_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

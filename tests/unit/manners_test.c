/* Taking a tile back, conceding, and what a table does when it has waited long. */
#include "storage/book/entries.h"
#include "tests/support/book_taps.h"
#include "tests/support/scene.h"

static const char *table_text(const Family *family)
{
    return message_text(scene_table(family));
}

FAMILY_TEST(a_tile_goes_back_once_an_opponent_allows_it_and_every_older_button_is_stale)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    Button old = *message_button(scene_table(family), "[6|0]");
    TileSet hand = scene_hand(family, 0);
    scene_tap(family, AMINA, "[6|0]");
    family_say(family, AMINA, GROUP, "/undo");
    assert_contains(table_text(family), "Amina asks to take [6|0] back");
    assert_refused(family, scene_tap(family, AMINA, "Allow"), "an opponent");
    assert_refused(family, scene_tap(family, LINA, "Allow"), "an opponent");
    assert_refused(family, scene_tap(family, GUEST, "No"), "an opponent");

    scene_tap(family, YACINE, "Allow");
    assert_int_equal(scene_hand(family, 0), hand);
    assert_contains(table_text(family), "A tile was taken back");
    assert_false(tileset_has(tiles_named_in(table_text(family)), tile_of(6, 0)));
    assert_refused(family, family_tap_data(family, AMINA, scene_table(family), old.action.text),
                   "moved on");
    assert_contains(scene_ask(family, YACINE, GROUP, "/undo"), "no tile");

    scene_tap(family, AMINA, "[6|1]");
    family_finish_round(family, GROUP);
    book_tap(family, LINA, GROUP,
             ACTION(PAGE_REPLAY, .key = family_game(family, GROUP).key, .round = 1, .move = 2));
    assert_contains(book_page(family, GROUP), "A tile was taken back\nAmina played [6|1]");
}

FAMILY_TEST(a_no_is_final_and_the_next_persons_move_ends_the_question)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    scene_tap(family, YACINE, "[6|4]");
    family_say(family, YACINE, GROUP, "/undo");
    scene_tap(family, AMINA, "No");
    assert_contains(scene_ask(family, YACINE, GROUP, "/undo"), "no tile");

    scene_tap(family, AMINA, "[6|0]");
    scene_tap(family, AMINA, "More");
    family_press(family, AMINA, GROUP, "Take my tile back");
    Button allow = *message_button(scene_table(family), "Allow");
    scene_tap(family, KARIM, "[0|3]");
    assert_null(message_button(scene_table(family), "Allow"));
    assert_refused(family, family_tap_data(family, KARIM, scene_table(family), allow.action.text),
                   "moved on");
}

FAMILY_TEST(against_robots_alone_it_is_immediate_and_takes_their_moves_back_too)
{
    scene_start(family, 1, AMINA_TO_PLAY);
    const char *before = scene_state(family);
    scene_tap(family, AMINA, "[6|0]");
    family_say(family, AMINA, GROUP, "/undo");
    assert_string_equal(scene_state(family), before);
}

FAMILY_TEST(nothing_is_taken_back_across_a_draw_or_a_rounds_end_or_against_the_house_rule)
{
    family_start(family, GROUP, "draw 500", 2);
    scene_set_round(family, GROUP,
                    "hands=0-6,0-1,1-1,0-2,1-2,2-2,0-3/1-3,2-3,3-3,1-4,2-4,3-4,4-4 "
                    "stock=6-6,1-5,0-4,0-0,1-6,2-6,3-6,4-6,5-5,4-5,0-5,2-5,3-5,5-6 open=stock:0");
    scene_tap(family, AMINA, "[6|0]");
    assert_contains(scene_ask(family, AMINA, GROUP, "/undo"), "drawn since");
    Answer hand = scene_tap(family, KARIM, "My tiles");
    assert_contains(hand.text, "Just drawn:\n[5|1] [4|0]");

    int64_t mover = 0;
    while (family_game(family, GROUP).round_number == 1)
        mover = family_move(family, GROUP);
    assert_contains(scene_ask(family, mover, GROUP, "/undo"), "no tile");

    family_start(family, OTHER_GROUP, "undo=off latin", 4);
    assert_contains(scene_ask(family, family_move(family, OTHER_GROUP), OTHER_GROUP, "/undo"),
                    "stays played");
}

FAMILY_TEST(conceding_takes_the_partners_yes_and_counts_for_the_other_side)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    scene_tap_under(family, AMINA, "More/This match/Concede");
    family_press(family, AMINA, GROUP, "Yes, concede");
    assert_true(family_newest(family, GROUP, POST_NOTE)->mentions[LINA]);
    assert_refused(family, scene_tap(family, KARIM, "Concede"), "their partner");
    assert_refused(family, scene_tap(family, AMINA, "Concede"), "their partner");
    scene_tap(family, LINA, "Concede");

    assert_contains(scene_text(family, GROUP, POST_ENDING),
                    "goes to 🔵 Karim & Yacine!\nAmina conceded");
    assert_lacks(scene_text(family, GROUP, POST_ENDING), "shut-out");
    assert_int_equal(tiles_named_in(table_text(family)), 0);
    assert_contains(book_score(family, GROUP), "Karim & Yacine  1–0");
}

FAMILY_TEST(a_match_that_was_ended_early_is_in_the_history_with_its_score_and_who_ended_it)
{
    family_start(family, GROUP, "500", 4);
    Round won = scene_end_round(family, ENDING_OUT);
    scene_forge(family, KARIM, ACTION(VERB_STOP));
    family_say(family, LINA, GROUP, "/history");
    assert_contains(book_page(family, GROUP), phrase("  %d\n", won.outcome.points).text);
    assert_contains(book_page(family, GROUP), "Karim ended this match early");
    assert_int_equal(book_length(family, GROUP), 0);
}

FAMILY_TEST(a_change_of_the_groups_settings_is_announced_only_during_a_match)
{
    scene_choose_for_group(family, "Reminders", "1 hour");
    assert_null(family_newest(family, GROUP, POST_NOTE));
    scene_start(family, 4, AMINA_TO_PLAY);
    scene_choose_for_group(family, "Reminders", "1 hour");
    assert_null(family_newest(family, GROUP, POST_NOTE));
    scene_choose_for_group(family, "Time limit", "10 minutes");
    assert_string_equal(
        scene_text(family, GROUP, POST_NOTE),
        "Guest changed the group's settings.\nA robot moves for you: after 10 minutes");
}

FAMILY_TEST(a_stalled_table_says_since_when_and_allows_one_nudge_and_later_a_stand_in)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    family_wait(family, MINUTES(29));
    assert_null(message_button(scene_table(family), "Nudge"));
    family_wait(family, MINUTES(1));
    assert_contains(table_text(family), "Waiting since 16 March 2026 at 12:00 UTC");
    assert_null(message_button(scene_table(family), "stand"));

    assert_refused(family, scene_tap(family, GUEST, "Nudge"), "playing");
    assert_refused(family, scene_tap(family, AMINA, "Nudge"), "waiting for you");
    scene_tap(family, KARIM, "Nudge");
    assert_int_equal(scene_notices(family, AMINA), 2);
    assert_contains(table_text(family), "A nudge from Karim");
    assert_refused(family, scene_forge(family, LINA, ACTION(VERB_NUDGE)), "one is enough");

    family_wait(family, DAYS(1));
    scene_tap_under(family, GUEST, "Stand-in/Take seat 1");
    assert_contains(table_text(family), "Guest (for Amina), your turn");
    assert_lacks(table_text(family), "Waiting since");
}

FAMILY_TEST(nobody_is_nudged_at_night)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    scene_choose_night(family, AMINA, "Africa", "Algiers");
    scene_wait_until(family, "2026-03-16T23:00");
    int notices = scene_notices(family, AMINA);
    assert_refused(family, scene_tap(family, KARIM, "Nudge"), "night");
    assert_int_equal(scene_notices(family, AMINA), notices);
}

FAMILY_TEST(quiet_hours_are_offered_once_when_play_first_turns_slow)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    for (int turn = 0; turn < 3; turn++) {
        family_wait(family, HOURS(1));
        family_move(family, GROUP);
    }
    assert_int_equal(scene_count(family, GROUP, POST_NOTE), 1);
    family_press(family, LINA, GROUP, "Quiet hours");
    family_press(family, LINA, GROUP, "Africa");
    family_press(family, LINA, GROUP, "Algiers");
    assert_contains(scene_text(family, GROUP, POST_NOTE),
                    "Quiet hours: 22:00 to 08:00, Algiers time");
}

FAMILY_TEST(a_spectator_takes_a_robots_seat_in_one_tap)
{
    scene_start(family, 3, AMINA_TO_PLAY);
    assert_contains(scene_tap(family, GUEST, "My tiles").text, "Take a robot's seat");
    scene_tap(family, GUEST, "Take a robot's seat");
    assert_contains(table_text(family), "Karim & Guest");
    assert_null(message_button(scene_table(family), "robot"));
}

FAMILY_TEST(a_yes_on_someone_else_s_page_concedes_nothing)
{
    family_start(family, GROUP, "draw", 2);
    scene_tap_under(family, AMINA, "More/This match/Concede");
    assert_contains(scene_text(family, GROUP, POST_MENU), "Amina");
    assert_refused(family, family_press(family, KARIM, GROUP, "Yes, concede"), "someone else");
}

FAMILY_TEST(no_tile_is_taken_back_once_a_robot_has_played_from_a_person_s_hand)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    family_say(family, KARIM, GROUP, "/leave");
    family_say(family, AMINA, GROUP, "/play 6-0");
    assert_contains(message_text(scene_table(family)), "Lina, your turn");
    assert_contains(scene_ask(family, AMINA, GROUP, "/undo"), "no tile");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_tile_goes_back_once_an_opponent_allows_it_and_every_older_button_is_stale),
        family_test(a_no_is_final_and_the_next_persons_move_ends_the_question),
        family_test(against_robots_alone_it_is_immediate_and_takes_their_moves_back_too),
        family_test(nothing_is_taken_back_across_a_draw_or_a_rounds_end_or_against_the_house_rule),
        family_test(conceding_takes_the_partners_yes_and_counts_for_the_other_side),
        family_test(a_match_that_was_ended_early_is_in_the_history_with_its_score_and_who_ended_it),
        family_test(a_change_of_the_groups_settings_is_announced_only_during_a_match),
        family_test(a_stalled_table_says_since_when_and_allows_one_nudge_and_later_a_stand_in),
        family_test(nobody_is_nudged_at_night),
        family_test(quiet_hours_are_offered_once_when_play_first_turns_slow),
        family_test(a_spectator_takes_a_robots_seat_in_one_tap),
        family_test(a_yes_on_someone_else_s_page_concedes_nothing),
        family_test(no_tile_is_taken_back_once_a_robot_has_played_from_a_person_s_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Seats that change hands during a match. Tiles stay with the seat. */
#include "tests/support/scene.h"

static int64_t player_of(const Family *family, Seat seat)
{
    Game game = family_game(family, GROUP);
    return family_player(family, &game, seat);
}

static Answer sit(Family *family, int64_t user, Seat seat)
{
    return scene_forge(family, user, ACTION(VERB_SIT, .seat = seat));
}

static void lend_to_guest(Family *family, int64_t owner)
{
    scene_tap_in_seats(family, owner, "relative");
    assert_false(family_press(family, GUEST, GROUP, "Take the seat").popup);
}

FAMILY_TEST(a_latecomer_takes_a_robot_s_seat_and_its_tiles)
{
    scene_start(family, 3, AMINA_TO_PLAY);
    TileSet hand = scene_hand(family, 3);
    scene_tap_in_seats(family, GUEST, "Take seat 4");
    assert_contains(scene_text(family, GROUP, POST_NOTE), "Guest takes over from Robot D");
    assert_contains(message_text(scene_table(family)), "Karim & Guest");
    assert_int_equal(tiles_named_in(scene_tap(family, GUEST, "My tiles").text), hand);
}

FAMILY_TEST(a_latecomer_is_not_answerable_for_the_robot_s_moves)
{
    scene_start(family, 3, YACINE_TO_PLAY);
    assert_contains(message_text(scene_table(family)), "Robot D played");
    scene_tap_in_seats(family, GUEST, "Take seat 4");
    assert_contains(message_text(scene_table(family)), "Robot D played");
}

FAMILY_TEST(a_full_table_has_no_seat_to_take_and_nobody_has_two)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    assert_contains(scene_ask(family, GUEST, GROUP, "/join"), "you are next");
    assert_refused(family, sit(family, GUEST, 0), "taken");
    scene_forge(family, GUEST, ACTION(PAGE_SEATS));
    assert_contains(scene_text(family, GROUP, POST_MENU), "no seat for you");

    family_say(family, LINA, GROUP, "/leave");
    family_say(family, YACINE, GROUP, "/leave");
    assert_refused(family, sit(family, KARIM, 2), "already have");
    assert_refused(family, sit(family, YACINE, 2), "already have");
}

FAMILY_TEST(a_robot_stands_in_until_the_owner_is_back_and_its_moves_are_marked)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    scene_tap_in_seats(family, YACINE, "robot play for me");
    assert_contains(message_text(scene_table(family)), "Yacine's stand-in played");
    assert_refused(family, scene_tap(family, YACINE, "My tiles"), "take your seat back");

    TileSet hand = scene_hand(family, 3);
    scene_tap_in_seats(family, YACINE, "Take my seat back");
    assert_contains(scene_text(family, GROUP, POST_NOTE), "Yacine is back");
    assert_int_equal(tiles_named_in(scene_tap(family, YACINE, "My tiles").text), hand);
}

FAMILY_TEST(a_relative_stands_in_until_the_owner_is_back_and_their_moves_are_marked)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    lend_to_guest(family, YACINE);
    assert_contains(message_text(scene_table(family)), "Guest (for Yacine), your turn");
    assert_refused(family, scene_tap(family, YACINE, "[6|4]"), "stand-in");
    scene_tap(family, GUEST, "[6|4]");
    assert_contains(message_text(scene_table(family)), "Yacine's stand-in played [6|4]");

    family_say(family, YACINE, GROUP, "/join");
    assert_int_equal(player_of(family, 3), YACINE);
    assert_refused(family, scene_tap(family, GUEST, "My tiles"), "watching");
}

FAMILY_TEST(an_offer_can_be_withdrawn)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    scene_tap_in_seats(family, KARIM, "relative");
    scene_tap_in_seats(family, KARIM, "relative");
    assert_refused(family, family_press(family, GUEST, GROUP, "Take the seat"), "taken");
}

FAMILY_TEST(join_prefers_a_seat_on_offer_to_a_robot_s)
{
    scene_start(family, 3, AMINA_TO_PLAY);
    scene_tap_in_seats(family, LINA, "relative");
    family_say(family, GUEST, GROUP, "/join");
    assert_int_equal(player_of(family, 2), GUEST);
}

FAMILY_TEST(a_hand_leaves_the_screens_of_whoever_leaves_its_seat)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    scene_tap(family, KARIM, "My tiles");
    family_say(family, KARIM, KARIM, "/hand");
    family_say(family, KARIM, GROUP, "/leave");
    assert_int_equal(tiles_named_in(scene_text(family, GROUP, POST_PANEL)), 0);
    assert_int_equal(tiles_named_in(scene_text(family, KARIM, POST_HAND)), 0);
}

FAMILY_TEST(whoever_has_seen_a_hand_takes_no_other_seat_until_the_next_round)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    lend_to_guest(family, KARIM);
    family_say(family, KARIM, GROUP, "/join");
    scene_tap_in_seats(family, LINA, "relative");
    assert_refused(family, sit(family, GUEST, 2), "seen another hand");
    assert_contains(scene_ask(family, GUEST, GROUP, "/join"), "seen another hand");

    scene_end_round(family, ENDING_VOID);
    sit(family, GUEST, 2);
    assert_int_equal(player_of(family, 2), GUEST);
}

FAMILY_TEST(leaving_the_group_frees_the_seat_and_coming_back_gives_no_fresh_hand)
{
    scene_start(family, 3, AMINA_TO_PLAY);
    TileSet hand = scene_hand(family, 1);
    scene_leave_group(family, KARIM);
    assert_contains(message_text(scene_table(family)), "Robot B & Robot D");
    family_say(family, KARIM, GROUP, "/board");
    assert_refused(family, sit(family, KARIM, 3), "seen another hand");
    family_say(family, KARIM, GROUP, "/join");
    assert_int_equal(tiles_named_in(scene_tap(family, KARIM, "My tiles").text), hand);
}

FAMILY_TEST(a_stand_in_keeps_the_seat_of_an_owner_who_leaves_and_is_not_told_twice)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    lend_to_guest(family, YACINE);
    assert_notice_after(family, GUEST, MINUTES(4));
    family_wait(family, HOURS(1));
    scene_leave_group(family, YACINE);
    assert_contains(message_text(scene_table(family)), "Karim & Guest");
    assert_int_equal(scene_notices(family, GUEST), 1);
    assert_notice_after(family, GUEST, HOURS(5));
}

FAMILY_TEST(robots_never_play_on_by_themselves)
{
    scene_start(family, 2, AMINA_TO_PLAY);
    int position = scene_position(family);
    family_say(family, KARIM, GROUP, "/leave");
    assert_contains(scene_ask(family, AMINA, GROUP, "/leave"), "only person");
    scene_leave_group(family, AMINA);
    family_wait(family, DAYS(1));
    assert_int_equal(scene_position(family), position);

    family_say(family, KARIM, GROUP, "/join");
    scene_tap(family, KARIM, "Go on");
    assert_true(scene_position(family) > position);
    scene_leave_group(family, KARIM);
    assert_int_equal(family_game(family, GROUP).id, 0);
}

FAMILY_TEST(after_a_day_the_others_may_hand_the_awaited_seat_to_a_robot)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    Action hand_over = ACTION(VERB_TO_CPU, .seat = 3);
    family_wait(family, DAYS(1) - 1);
    assert_refused(family, scene_forge(family, AMINA, hand_over), "waited a day");
    family_wait(family, 1);
    assert_refused(family, scene_forge(family, AMINA, ACTION(VERB_TO_CPU, .seat = 1)),
                   "waited a day");
    scene_tap_in_seats(family, AMINA, "robot play seat 4");
    assert_contains(message_text(scene_table(family)), "Yacine's stand-in played");
}

FAMILY_TEST(after_a_day_a_relative_may_take_the_awaited_seat_but_only_by_name)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    family_wait(family, DAYS(1));
    assert_contains(scene_ask(family, GUEST, GROUP, "/join"), "taken");
    scene_tap_in_seats(family, GUEST, "Take seat 4");
    assert_contains(scene_text(family, GROUP, POST_NOTE), "Guest now plays for Yacine");
}

FAMILY_TEST(neither_downtime_nor_a_holiday_counts_as_absence)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    family_restart(family, DAYS(3));
    assert_refused(family, sit(family, GUEST, 3), "taken");
    family_say(family, YACINE, GROUP, "/pause");
    family_wait(family, DAYS(29));
    assert_refused(family, sit(family, GUEST, 3), "taken");
}

FAMILY_TEST(a_pause_that_is_forgotten_does_not_hold_the_group_s_table_for_ever)
{
    scene_start(family, 1, AMINA_TO_PLAY);
    family_say(family, AMINA, GROUP, "/pause");
    family_wait(family, DAYS(30));
    sit(family, GUEST, 0);
    assert_int_equal(player_of(family, 0), GUEST);
}

FAMILY_TEST(a_robot_s_move_is_dropped_if_a_person_takes_the_seat_while_it_thinks)
{
    family->config.pacing = true;
    scene_start(family, 3, YACINE_TO_PLAY);
    int position = scene_position(family);
    family_wait(family, SECONDS(1));
    family_say(family, GUEST, GROUP, "/join");
    family_wait(family, MINUTES(1));
    assert_int_equal(scene_position(family), position);
}

FAMILY_TEST(an_old_private_button_does_not_bring_back_someone_who_left)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    family_say(family, YACINE, YACINE, "/hand");
    const Message *hand = family_newest(family, YACINE, POST_HAND);
    ActionText old = message_button(hand, "[6|4]")->action;
    Game game = family_game(family, GROUP);
    scene_forge(family, AMINA, ACTION(VERB_STOP));
    scene_leave_group(family, YACINE);

    assert_contains(family_tap_data(family, YACINE, hand, old.text).text, "over");
    family_tap_data(family, AMINA, scene_table(family),
                    action_spell(ACTION(VERB_REMATCH, .key = game.key)).text);
    assert_int_equal(player_of(family, 2), LINA);
    assert_int_equal(player_of(family, 3), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_latecomer_takes_a_robot_s_seat_and_its_tiles),
        family_test(a_latecomer_is_not_answerable_for_the_robot_s_moves),
        family_test(a_full_table_has_no_seat_to_take_and_nobody_has_two),
        family_test(a_robot_stands_in_until_the_owner_is_back_and_its_moves_are_marked),
        family_test(a_relative_stands_in_until_the_owner_is_back_and_their_moves_are_marked),
        family_test(an_offer_can_be_withdrawn),
        family_test(join_prefers_a_seat_on_offer_to_a_robot_s),
        family_test(a_hand_leaves_the_screens_of_whoever_leaves_its_seat),
        family_test(whoever_has_seen_a_hand_takes_no_other_seat_until_the_next_round),
        family_test(leaving_the_group_frees_the_seat_and_coming_back_gives_no_fresh_hand),
        family_test(a_stand_in_keeps_the_seat_of_an_owner_who_leaves_and_is_not_told_twice),
        family_test(robots_never_play_on_by_themselves),
        family_test(after_a_day_the_others_may_hand_the_awaited_seat_to_a_robot),
        family_test(after_a_day_a_relative_may_take_the_awaited_seat_but_only_by_name),
        family_test(neither_downtime_nor_a_holiday_counts_as_absence),
        family_test(a_pause_that_is_forgotten_does_not_hold_the_group_s_table_for_ever),
        family_test(a_robot_s_move_is_dropped_if_a_person_takes_the_seat_while_it_thinks),
        family_test(an_old_private_button_does_not_bring_back_someone_who_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

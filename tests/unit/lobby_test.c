/* Opening a table, sitting down, and dealing. */
#include "tests/support/scene.h"

static const char *lobby(const Family *family)
{
    return message_text(scene_table(family));
}

static int64_t sitting_in(const Family *family, Seat seat)
{
    Game game = family_game(family, GROUP);
    return family_player(family, &game, seat);
}

FAMILY_TEST(the_lobby_is_one_message_that_rings_once)
{
    family_say(family, AMINA, GROUP, "/new");
    scene_tap(family, KARIM, "Join");
    family_say(family, LINA, GROUP, "/join");
    scene_forge(family, KARIM, ACTION(VERB_TARGET, .points = 50));
    assert_int_equal(family->messages->len, 1);
    assert_true(scene_table(family)->made_sound);
    assert_contains(lobby(family), "1 · Amina");
    assert_contains(lobby(family), "2 · Karim");
    assert_contains(lobby(family), "3 · Lina");
}

FAMILY_TEST(when_five_join_while_nothing_can_be_sent_four_sit_and_the_fifth_is_told_why)
{
    family_say(family, 0, GROUP, "/new");
    family->outage = true;
    for (int64_t user = AMINA; user <= YACINE; user++)
        assert_false(scene_tap(family, user, "Join").popup);
    assert_refused(family, scene_tap(family, GUEST, "Join"), "taken");

    int sends = family->sends;
    family->outage = false;
    family_wait(family, 0);
    assert_int_equal(family->sends, sends + 1);
    assert_contains(lobby(family), "4 · Yacine");
}

FAMILY_TEST(four_people_join_over_twenty_hours_and_a_restart)
{
    family_say(family, AMINA, GROUP, "/new");
    family_wait(family, HOURS(7));
    scene_tap(family, KARIM, "Join");
    family_restart(family, HOURS(7));
    scene_tap(family, LINA, "Join");
    family_wait(family, HOURS(6));
    scene_tap(family, YACINE, "Join");
    assert_int_equal(family->messages->len, 1);

    scene_tap(family, YACINE, "Deal");
    assert_int_equal(family_game(family, GROUP).stage, STAGE_PLAYING);
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        assert_int_equal(sitting_in(family, seat), AMINA + seat);
}

FAMILY_TEST(people_pick_their_partner_by_changing_seats)
{
    family_say(family, AMINA, GROUP, "/new");
    scene_tap(family, KARIM, "Join");
    scene_tap_under(family, KARIM, "Seats/🔴 3");
    assert_int_equal(sitting_in(family, 1), 0);
    assert_int_equal(sitting_in(family, 2), KARIM);

    assert_refused(family, scene_forge(family, LINA, ACTION(VERB_SIT)), "taken");
    scene_tap_under(family, LINA, "Seats/🔵 4");
    scene_tap_under(family, LINA, "Seats/🔴 1");
    assert_string_equal(scene_text(family, GROUP, POST_NOTE),
                        "Amina, Lina has changed seats with you.");
    assert_int_equal(sitting_in(family, 0), LINA);
    assert_int_equal(sitting_in(family, 3), AMINA);
}

FAMILY_TEST(nobody_sits_twice_and_a_seat_that_is_left_is_free)
{
    family_say(family, AMINA, GROUP, "/new");
    Answer answer = scene_tap(family, AMINA, "Join");
    assert_string_equal(answer.text, "You are in. Tap ▶️ Deal when everyone has joined.");
    assert_false(answer.popup);
    assert_int_equal(sitting_in(family, 1), 0);
    scene_tap(family, AMINA, "Leave");
    assert_lacks(lobby(family), "Amina");
    scene_tap(family, KARIM, "Join");
    assert_int_equal(sitting_in(family, 0), KARIM);
    scene_leave_group(family, KARIM);
    assert_lacks(lobby(family), "Karim");
}

FAMILY_TEST(only_those_seated_choose_and_deal)
{
    family_say(family, AMINA, GROUP, "/new");
    const Verb verbs[] = {VERB_DEAL,  VERB_TARGET,  VERB_RULE,       VERB_LEVEL,
                          VERB_LEAVE, PAGE_OPTIONS, PAGE_HOUSE_RULES};
    for (size_t i = 0; i < G_N_ELEMENTS(verbs); i++)
        assert_refused(family, scene_forge(family, GUEST, ACTION(verbs[i])), "Join");
}

FAMILY_TEST(robots_take_the_free_seats_at_the_level_chosen)
{
    family_say(family, AMINA, GROUP, "/new");
    scene_tap_under(family, AMINA, "Options/Robots/Easy");
    scene_tap(family, AMINA, "Deal");
    assert_int_equal(family_game(family, GROUP).level, CPU_EASY);
    assert_contains(message_text(scene_table(family)), "Amina & Robot");
    assert_contains(message_text(scene_table(family)), "Amina, your turn");
    assert_int_equal(scene_count(family, GROUP, POST_TABLE), 1);
    assert_int_equal(scene_count(family, GROUP, POST_MENU), 0);
}

FAMILY_TEST(a_single_round_is_one_tap_away)
{
    family_say(family, AMINA, GROUP, "/new");
    for (int64_t user = KARIM; user <= YACINE; user++)
        scene_tap(family, user, "Join");
    scene_tap_under(family, AMINA, "Options/Length/1 round");
    scene_tap(family, AMINA, "Deal");
    scene_end_round(family, ENDING_VOID);
    assert_int_equal(family_game(family, GROUP).round_number, 2);
    scene_end_round(family, ENDING_OUT);
    assert_int_equal(scene_count(family, GROUP, POST_ENDING), 1);
}

FAMILY_TEST(a_second_new_brings_the_lobby_down_and_seats_its_sender)
{
    family_say(family, AMINA, GROUP, "/new 50");
    const Message *first = scene_table(family);
    family_say(family, KARIM, GROUP, "/new");
    assert_true(first->deleted);
    assert_false(scene_table(family)->made_sound);
    assert_contains(lobby(family), "2 · Karim");
    assert_contains(lobby(family), "to 50");

    family_say(family, LINA, GROUP, "/join");
    family_say(family, YACINE, GROUP, "/join");
    const Message *full = scene_table(family);
    family_say(family, GUEST, GROUP, "/new latin");
    assert_lacks(message_text(full), "Latin");
    assert_contains(lobby(family), "Latin");
}

FAMILY_TEST(new_never_overwrites_a_match)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    const char *before = scene_state(family);
    family_say(family, AMINA, GROUP, "/new draw");
    assert_contains(scene_text(family, GROUP, POST_MENU), "already");
    family_press(family, AMINA, GROUP, "Show my table");
    assert_int_equal(scene_table(family)->id, family->messages->len);
    assert_string_equal(scene_state(family), before);
}

FAMILY_TEST(a_lobby_is_closed_by_someone_seated_or_by_anyone_once_it_is_forgotten)
{
    family_say(family, AMINA, GROUP, "/new");
    assert_contains(scene_ask(family, GUEST, GROUP, "/stop"), "seated");
    family_wait(family, DAYS(3));
    family_say(family, GUEST, GROUP, "/stop");
    family_press(family, GUEST, GROUP, "Yes");
    assert_null(scene_table(family));
    assert_int_equal(family_game(family, GROUP).id, 0);
    assert_contains(scene_text(family, GROUP, POST_BULLETIN), "Guest closed");
}

FAMILY_TEST(a_yes_to_closing_the_lobby_does_not_end_the_match_dealt_since)
{
    family_say(family, AMINA, GROUP, "/new");
    family_say(family, KARIM, GROUP, "/join");
    family_say(family, KARIM, GROUP, "/stop");
    scene_tap(family, AMINA, "Deal");
    assert_refused(family, family_press(family, KARIM, GROUP, "Yes"), "moved on");
}

FAMILY_TEST(a_rematch_seats_those_who_are_still_in_the_group)
{
    family_start(family, GROUP, "1", 4);
    scene_end_round(family, ENDING_OUT);
    scene_leave_group(family, KARIM);
    family_press(family, LINA, GROUP, "Rematch");
    assert_int_equal(sitting_in(family, 1), 0);
    assert_int_equal(sitting_in(family, 3), YACINE);

    family_press(family, AMINA, GROUP, "Rematch");
    assert_int_equal(games_count_open(family->bot.db), 1);
}

FAMILY_TEST(a_spectator_s_rematch_seats_nobody_else)
{
    family_start(family, GROUP, "1", 4);
    scene_end_round(family, ENDING_OUT);
    family_press(family, GUEST, GROUP, "Rematch");
    assert_int_equal(sitting_in(family, 0), GUEST);
    assert_int_equal(sitting_in(family, 1), 0);
}

FAMILY_TEST(a_lobby_that_people_still_join_is_not_forgotten)
{
    family_say(family, AMINA, GROUP, "/new");
    family_wait(family, DAYS(3));
    family_say(family, KARIM, GROUP, "/join");
    assert_contains(scene_ask(family, GUEST, GROUP, "/stop"), "seated");
}

FAMILY_TEST(a_lobby_is_closed_from_its_options)
{
    family_say(family, AMINA, GROUP, "/new");
    scene_tap_under(family, AMINA, "Options/Close the table/Yes");
    assert_int_equal(games_count_open(family->bot.db), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(the_lobby_is_one_message_that_rings_once),
        family_test(when_five_join_while_nothing_can_be_sent_four_sit_and_the_fifth_is_told_why),
        family_test(four_people_join_over_twenty_hours_and_a_restart),
        family_test(people_pick_their_partner_by_changing_seats),
        family_test(nobody_sits_twice_and_a_seat_that_is_left_is_free),
        family_test(only_those_seated_choose_and_deal),
        family_test(robots_take_the_free_seats_at_the_level_chosen),
        family_test(a_single_round_is_one_tap_away),
        family_test(a_second_new_brings_the_lobby_down_and_seats_its_sender),
        family_test(new_never_overwrites_a_match),
        family_test(a_lobby_is_closed_by_someone_seated_or_by_anyone_once_it_is_forgotten),
        family_test(a_yes_to_closing_the_lobby_does_not_end_the_match_dealt_since),
        family_test(a_rematch_seats_those_who_are_still_in_the_group),
        family_test(a_spectator_s_rematch_seats_nobody_else),
        family_test(a_lobby_that_people_still_join_is_not_forgotten),
        family_test(a_lobby_is_closed_from_its_options),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

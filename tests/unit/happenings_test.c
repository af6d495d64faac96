/* Everyone learns what happened to them, and who did it. */
#include <string.h>

#include "tests/support/scene.h"

static const char *table_text(const Family *family)
{
    return message_text(scene_table(family));
}

static void ask_to_take_back(Family *family)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    scene_tap(family, YACINE, "[6|4]");
    family_say(family, YACINE, GROUP, "/undo");
}

static void assert_told_quietly(const Family *family, int64_t chat, const char *words)
{
    const Message *note = family_newest(family, chat, POST_NOTE);
    assert_contains(message_text(note), words);
    assert_false(note->made_sound);
    int times = 0;
    for (guint i = 0; i < family->messages->len; i++)
        times += strstr(message_text(family->messages->pdata[i]), words) != NULL;
    assert_int_equal(times, 1);
}

FAMILY_TEST(a_take_back_names_its_tile_and_who_said_no)
{
    ask_to_take_back(family);
    assert_contains(table_text(family), "Yacine asks to take [6|4] back");
    scene_tap(family, LINA, "No");
    assert_told_quietly(family, GROUP, "Yacine, Lina said no");
}

FAMILY_TEST(a_take_back_that_lapses_is_told_in_the_asker_s_language)
{
    family->languages[YACINE] = "fr";
    ask_to_take_back(family);
    scene_tap(family, AMINA, "[6|0]");
    assert_told_quietly(family, GROUP, "Yacine, le jeu");
}

FAMILY_TEST(a_partner_s_no_to_conceding_is_told)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    scene_tap_under(family, AMINA, "More/This match/Concede/Yes");
    scene_tap(family, LINA, "No");
    assert_told_quietly(family, GROUP, "Amina, Lina said no: the match goes on.");
}

FAMILY_TEST(a_pause_says_who_asked_for_it)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    family_say(family, LINA, GROUP, "/pause");
    assert_contains(table_text(family), "Lina paused the match");
}

FAMILY_TEST(someone_whose_seat_is_lent_is_told_in_private_by_whom)
{
    family_say(family, YACINE, YACINE, "/start");
    scene_start(family, 4, YACINE_TO_PLAY);
    family_wait(family, DAYS(2));
    scene_forge(family, LINA, ACTION(VERB_TO_CPU, .seat = 3));
    assert_told_quietly(family, YACINE, "Yacine, Lina asked a robot to play for you.");
    assert_false(family_press(family, YACINE, YACINE, "Take my seat back").popup);
    assert_told_quietly(family, GROUP, "Yacine is back at the table.");
    assert_int_equal(tiles_named_in(scene_text(family, YACINE, POST_HAND)) & scene_hand(family, 3),
                     scene_hand(family, 3));
}

FAMILY_TEST(a_swap_of_seats_is_told_to_the_other)
{
    family_say(family, AMINA, GROUP, "/new");
    family_say(family, KARIM, GROUP, "/join");
    scene_forge(family, KARIM, ACTION(VERB_SIT, .seat = 0));
    assert_told_quietly(family, GROUP, "Amina, Karim has changed seats with you.");
}

FAMILY_TEST(the_table_is_told_of_someone_who_becomes_anonymous_but_not_who_or_why)
{
    family->names[LINA] = "Rob";
    scene_start(family, 4, YACINE_TO_PLAY);
    family_say(family, LINA, LINA, "/settings");
    family_press(family, LINA, LINA, "Privacy");
    family_press(family, LINA, LINA, "Make me anonymous");
    family_press(family, LINA, LINA, "Yes");
    assert_told_quietly(family, GROUP, "Someone has left the match, so a robot plays that seat.");
}

FAMILY_TEST(a_match_that_is_brought_back_says_who_has_left_meanwhile)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    scene_forge(family, AMINA, ACTION(VERB_STOP));
    scene_leave_group(family, LINA);
    family_press(family, AMINA, GROUP, "Bring it back");
    assert_told_quietly(family, GROUP, "Lina has left the group, so a robot plays that seat.");
}

FAMILY_TEST(without_a_private_chat_it_is_said_in_the_group_in_her_language)
{
    family->languages[YACINE] = "fr";
    scene_start(family, 4, YACINE_TO_PLAY);
    family_wait(family, DAYS(2));
    scene_forge(family, OMAR, ACTION(VERB_SIT, .seat = 3));
    family_press(family, YACINE, GROUP, "Reprendre ma place");
    Game game = family_game(family, GROUP);
    assert_int_equal(family_player(family, &game, 3), YACINE);
}

FAMILY_TEST(from_her_private_chat_she_can_take_no_seat_but_her_own)
{
    scene_start(family, 3, YACINE_TO_PLAY);
    family_say(family, LINA, GROUP, "/leave");
    ActionText robots =
        action_spell(ACTION(VERB_SIT, .key = family_game(family, GROUP).key, .seat = 3));
    assert_refused(family, family_tap_data(family, LINA, &(Message){.chat = LINA}, robots.text),
                   "");
    assert_refused(family, family_tap_data(family, OMAR, &(Message){.chat = OMAR}, robots.text),
                   "");
}

FAMILY_TEST(when_one_of_two_who_share_a_seat_leaves_the_other_is_named)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    family_say(family, LINA, GROUP, "/leave");
    family_press(family, OMAR, GROUP, "Take the seat");
    scene_leave_group(family, OMAR);
    assert_contains(scene_text(family, GROUP, POST_NOTE), "A robot now plays for Lina");
    family_press(family, NADIA, GROUP, "Take the seat");
    scene_leave_group(family, LINA);
    assert_told_quietly(family, GROUP, "so Nadia keeps that seat");
}

FAMILY_TEST(a_second_tap_for_a_robot_says_that_it_plays)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    family_wait(family, DAYS(2));
    scene_forge(family, LINA, ACTION(VERB_TO_CPU, .seat = 3));
    assert_string_equal(scene_forge(family, LINA, ACTION(VERB_TO_CPU, .seat = 3)).text,
                        "A robot is playing that seat.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_take_back_names_its_tile_and_who_said_no),
        family_test(a_take_back_that_lapses_is_told_in_the_asker_s_language),
        family_test(a_partner_s_no_to_conceding_is_told),
        family_test(a_pause_says_who_asked_for_it),
        family_test(someone_whose_seat_is_lent_is_told_in_private_by_whom),
        family_test(a_swap_of_seats_is_told_to_the_other),
        family_test(the_table_is_told_of_someone_who_becomes_anonymous_but_not_who_or_why),
        family_test(a_match_that_is_brought_back_says_who_has_left_meanwhile),
        family_test(without_a_private_chat_it_is_said_in_the_group_in_her_language),
        family_test(from_her_private_chat_she_can_take_no_seat_but_her_own),
        family_test(when_one_of_two_who_share_a_seat_leaves_the_other_is_named),
        family_test(a_second_tap_for_a_robot_says_that_it_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

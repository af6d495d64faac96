/* A person's settings and a group's, chosen by taps. */
#include "bot/chat/common/words/language.h"
#include "tests/support/book_taps.h"
#include "tests/support/scene.h"

static const char *settings_of(Family *family, int64_t user)
{
    family_say(family, user, GROUP, "/settings");
    return scene_text(family, GROUP, POST_MENU);
}

static const char *in_language(const char *code, const char *english)
{
    return tr(language_find(code, NULL), english);
}

FAMILY_TEST(someone_who_asked_to_be_asked_plays_with_a_second_tap_on_the_same_tile)
{
    scene_choose(family, YACINE, GROUP, "My tiles and my turn", "Ask before");
    scene_start(family, 4, YACINE_TO_PLAY);
    assert_refused(family, scene_tap(family, YACINE, "[6|4]"), "Play [6|4]?");
    assert_refused(family, scene_tap(family, YACINE, "[6|5]"), "Play [6|5]?");
    assert_refused(family, scene_tap(family, YACINE, "[6|4]"), "Play [6|4]?");
    scene_tap(family, YACINE, "[6|4]");
    scene_tap(family, AMINA, "[6|0]");
    assert_contains(scene_state(family), KARIM_HAS_ONE_MOVE);
}

FAMILY_TEST(a_tap_on_someone_else_s_settings_changes_only_one_s_own)
{
    family_say(family, AMINA, GROUP, "/settings");
    family_press(family, AMINA, GROUP, "My tiles and my turn");
    const Message *hers = family_newest(family, GROUP, POST_MENU);
    family_tap(family, KARIM, hers, "Ask before");
    const Message *his = family_newest(family, GROUP, POST_MENU);
    assert_contains(message_text(his), "Settings for Karim");
    assert_non_null(message_button(his, "✅ Ask before"));
    family_say(family, AMINA, GROUP, "/settings");
    family_press(family, AMINA, GROUP, "My tiles and my turn");
    assert_non_null(message_button(family_newest(family, GROUP, POST_MENU), "⬜ Ask before"));
}

FAMILY_TEST(a_group_speaks_the_language_of_whoever_first_uses_the_bot_there)
{
    family->languages[AMINA] = "fr-CA";
    family_say(family, AMINA, GROUP, "/new");
    family_say(family, KARIM, GROUP, "/join");
    assert_non_null(message_button(scene_table(family), in_language("fr", "Deal")));
    family_say(family, KARIM, OTHER_GROUP, "/new");
    assert_non_null(message_button(family_newest(family, OTHER_GROUP, POST_TABLE), "Deal"));
}

FAMILY_TEST(the_table_is_redrawn_at_once_in_the_group_s_new_language)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    for (int i = 0; LANGUAGES[i]; i++) {
        scene_choose_for_group(family, "Language", LANGUAGES[i]->name);
        assert_contains(message_text(scene_table(family)), tr(LANGUAGES[i], "Tiles left:"));
        assert_contains(scene_tap(family, AMINA, tr(LANGUAGES[i], "My tiles")).text, "Your tiles");
    }
}

FAMILY_TEST(the_welcomes_language_button_is_for_oneself_unless_one_says_for_the_group)
{
    family_send(family, family_event(family, EVENT_BOT_ADDED, AMINA, GROUP));
    const Message *welcome = family_newest(family, GROUP, POST_MENU);
    family_tap(family, AMINA, welcome, "Language");
    family_press(family, AMINA, GROUP, "Español");
    assert_non_null(message_button(welcome, "New game"));
    family_tap(family, KARIM, welcome, "Language");
    book_press(family, KARIM, GROUP, "whole group/Español");
    assert_non_null(message_button(welcome, in_language("es", "New game")));
}

FAMILY_TEST(a_person_s_own_language_holds_in_every_private_view_until_they_give_it_up)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    family_say(family, AMINA, AMINA, "/hand");
    scene_choose(family, AMINA, GROUP, "Language", "Français");
    const char *french = in_language("fr", "Your tiles:");
    assert_contains(scene_tap(family, AMINA, "My tiles").text, french);
    assert_contains(scene_text(family, GROUP, POST_PANEL), french);
    assert_contains(scene_text(family, AMINA, POST_HAND), french);
    assert_contains(message_text(scene_table(family)), "your turn");

    scene_choose(family, AMINA, GROUP, "🌐", in_language("fr", "The same as my app"));
    assert_contains(scene_text(family, AMINA, POST_HAND), "Your tiles:");
}

FAMILY_TEST(an_app_in_a_language_that_the_bot_lacks_gets_the_group_s)
{
    family->languages[AMINA] = "es";
    family->languages[KARIM] = "de";
    family_say(family, AMINA, GROUP, "/new");
    assert_contains(scene_ask(family, KARIM, GROUP, "/deal"),
                    in_language("es", "Tap ✋ Join first, to take a seat."));
}

FAMILY_TEST(a_chosen_name_shows_at_once_and_outlasts_a_new_name_in_the_app)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    assert_contains(scene_ask(family, AMINA, AMINA, "/name  Grandma "), "calls you Grandma.");
    assert_contains(message_text(scene_table(family)), "Grandma, your turn");
    family->names[AMINA] = "Mina";
    assert_contains(scene_ask(family, AMINA, GROUP, "/name"), "like this");
    assert_contains(settings_of(family, AMINA), "Settings for Grandma");

    family_press(family, AMINA, GROUP, "usual name");
    assert_contains(message_text(scene_table(family)), "Mina, your turn");
}

FAMILY_TEST(a_new_name_keeps_the_record)
{
    family_start(family, GROUP, "1", 4);
    Round round = scene_end_round(family, ENDING_OUT);
    family_say(family, AMINA, GROUP, "/name Grandma");
    family_say(family, AMINA, GROUP, "/score");
    g_autofree char *line =
        g_strdup_printf("Grandma & Lina.*%s", round.outcome.side == 0 ? "1–0" : "0–1");
    assert_true(g_regex_match_simple(line, scene_text(family, GROUP, POST_MENU), 0, 0));
}

FAMILY_TEST(the_group_s_quiet_hours_hold_for_those_without_their_own)
{
    scene_choose_group_night(family, "Africa", "Algiers");
    assert_contains(settings_of(family, AMINA), "22:00 to 08:00, Algiers");
    scene_choose_night(family, AMINA, "Europe", "Paris");
    scene_choose(family, AMINA, GROUP, "Quiet hours", "From", "23:00");
    assert_contains(settings_of(family, AMINA), "23:00 to 08:00, Paris");
    scene_choose(family, AMINA, GROUP, "Quiet hours", "No quiet hours");
    assert_contains(settings_of(family, AMINA), "Quiet hours: none");
    scene_choose(family, AMINA, GROUP, "Quiet hours", "same as the group");
    assert_contains(settings_of(family, AMINA), "22:00 to 08:00, Algiers");
}

FAMILY_TEST(moving_one_edge_of_the_night_onto_the_other_keeps_its_length)
{
    scene_choose_night(family, AMINA, "Europe", "Paris");
    scene_choose(family, AMINA, GROUP, "Quiet hours", "From", "08:00");
    assert_contains(settings_of(family, AMINA), "08:00 to 18:00");
    scene_choose(family, AMINA, GROUP, "Quiet hours", "Until", "08:00");
    assert_contains(settings_of(family, AMINA), "22:00 to 08:00");
}

FAMILY_TEST(a_group_switches_its_table_to_a_picture_and_back)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    assert_int_equal(scene_table(family)->screen.picture.kind, PICTURE_NONE);
    scene_choose_for_group(family, "group sees", "picture");
    assert_int_equal(scene_table(family)->screen.picture.kind, PICTURE_LIVE);
    assert_int_equal(scene_table(family)->screen.picture.live.hand, 0);
    scene_choose_for_group(family, "group sees", "picture");
    assert_int_equal(scene_table(family)->screen.picture.kind, PICTURE_NONE);
    assert_int_equal(scene_count(family, GROUP, POST_TABLE), 1);
}

FAMILY_TEST(a_person_may_have_their_hand_as_a_picture_in_private)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    family_say(family, YACINE, YACINE, "/hand");
    scene_choose(family, YACINE, GROUP, "My tiles and my turn", "as a picture");
    const PictureSpec *picture = &family_newest(family, YACINE, POST_HAND)->screen.picture;
    assert_int_equal(picture->live.hand, scene_hand(family, 3));
    assert_int_equal(picture->live.playable, rounds_tiles("4-6,5-6"));
    assert_int_equal(scene_table(family)->screen.picture.kind, PICTURE_NONE);
}

FAMILY_TEST(a_second_tap_that_comes_much_later_is_asked_about_again)
{
    scene_choose(family, YACINE, GROUP, "My tiles and my turn", "Ask before");
    scene_start(family, 4, YACINE_TO_PLAY);
    scene_tap(family, YACINE, "[6|4]");
    family_wait(family, MINUTES(2));
    assert_refused(family, scene_tap(family, YACINE, "[6|4]"), "Play [6|4]?");
}

FAMILY_TEST(the_list_of_one_s_tables_needs_no_typing)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    family_say(family, AMINA, AMINA, "/start");
    family_press(family, AMINA, AMINA, "My tables");
    assert_contains(scene_text(family, AMINA, POST_MENU), "Waiting for you\nFamily");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(someone_who_asked_to_be_asked_plays_with_a_second_tap_on_the_same_tile),
        family_test(a_tap_on_someone_else_s_settings_changes_only_one_s_own),
        family_test(a_group_speaks_the_language_of_whoever_first_uses_the_bot_there),
        family_test(the_table_is_redrawn_at_once_in_the_group_s_new_language),
        family_test(the_welcomes_language_button_is_for_oneself_unless_one_says_for_the_group),
        family_test(a_person_s_own_language_holds_in_every_private_view_until_they_give_it_up),
        family_test(an_app_in_a_language_that_the_bot_lacks_gets_the_group_s),
        family_test(a_chosen_name_shows_at_once_and_outlasts_a_new_name_in_the_app),
        family_test(a_new_name_keeps_the_record),
        family_test(the_group_s_quiet_hours_hold_for_those_without_their_own),
        family_test(moving_one_edge_of_the_night_onto_the_other_keeps_its_length),
        family_test(a_group_switches_its_table_to_a_picture_and_back),
        family_test(a_person_may_have_their_hand_as_a_picture_in_private),
        family_test(a_second_tap_that_comes_much_later_is_asked_about_again),
        family_test(the_list_of_one_s_tables_needs_no_typing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

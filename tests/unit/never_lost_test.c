/* Someone who only taps, in her own language, always finds her way. walk_test.c tries every button;
 * these are the ways that people really take. */
#include "tests/support/book_taps.h"
#include "tests/support/scene.h"

static const char *table_text(const Family *family)
{
    return message_text(scene_table(family));
}

FAMILY_TEST(closing_the_last_menu_brings_the_welcome_back)
{
    family_say(family, AMINA, AMINA, "/start");
    book_press(family, AMINA, AMINA, "How to play/Close");
    assert_non_null(message_button(family_newest(family, AMINA, POST_MENU), "New game"));

    family_say(family, AMINA, GROUP, "/help");
    book_press(family, AMINA, GROUP, "Close");
    assert_non_null(message_button(family_newest(family, GROUP, POST_MENU), "New game"));
}

FAMILY_TEST(what_she_asks_for_in_an_english_group_comes_in_her_language)
{
    static const char *const COMMANDS[] = {"/help", "/rules", "/score", "/history"};
    family->languages[LINA] = "ar";
    scene_start(family, 4, YACINE_TO_PLAY);
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        family_say(family, LINA, GROUP, COMMANDS[i]);
        assert_string_equal(family_newest(family, GROUP, POST_MENU)->screen.language->code, "ar");
    }
    assert_ptr_equal(scene_table(family)->screen.language, &ENGLISH);
}

FAMILY_TEST(the_line_that_calls_her_is_in_her_language_and_the_buttons_have_pictures)
{
    family->languages[AMINA] = "en";
    family->languages[YACINE] = "fr";
    scene_start(family, 4, YACINE_TO_PLAY);
    assert_contains(table_text(family), "Tiles left");
    assert_contains(table_text(family), "Yacine, à vous");
    assert_non_null(message_button(scene_table(family), "👀 My tiles"));
    assert_non_null(message_button(scene_table(family), "☰ More"));
    scene_tap(family, YACINE, "[6|4]");
    assert_contains(table_text(family), "Amina, your turn");
}

FAMILY_TEST(her_hand_is_a_picture_in_one_tap_whatever_the_group_has)
{
    scene_set_panels(family, PANELS_WORK);
    scene_start(family, 4, YACINE_TO_PLAY);
    scene_tap(family, LINA, "My tiles");
    family_press(family, LINA, GROUP, "As a picture");
    const Message *panel = family_newest(family, GROUP, POST_PANEL);
    assert_int_equal(panel->screen.picture.live.hand, scene_hand(family, 2));
    assert_int_equal(scene_table(family)->screen.picture.kind, PICTURE_NONE);
    family_press(family, LINA, GROUP, "As numbers");
    panel = family_newest(family, GROUP, POST_PANEL);
    assert_int_equal(panel->screen.picture.kind, PICTURE_NONE);
    assert_int_equal(tiles_named_in(message_text(panel)) & scene_hand(family, 2),
                     scene_hand(family, 2));
}

FAMILY_TEST(join_by_whoever_opened_the_lobby_says_what_comes_next)
{
    family_say(family, AMINA, GROUP, "/new");
    assert_contains(table_text(family), "Partners · to 100");
    Answer answer = scene_tap(family, AMINA, "Join");
    assert_string_equal(answer.text, "You are in. Tap ▶️ Deal when everyone has joined.");
    assert_false(answer.popup);
}

FAMILY_TEST(rematch_opens_a_lobby_beside_a_newer_table_of_another_game)
{
    family_start(family, GROUP, "1", 2);
    family_finish_match(family, GROUP);
    const Message *ending = family_newest(family, GROUP, POST_ENDING);
    family_start(family, GROUP, "draw", 2);
    assert_false(family_tap(family, KARIM, ending, "Rematch").popup);
    assert_contains(table_text(family), "Partners · one round");
    assert_non_null(message_button(scene_table(family), "Deal"));
}

FAMILY_TEST(take_a_robot_s_seat_takes_a_robot_s_while_a_person_s_is_on_offer)
{
    scene_start(family, 3, AMINA_TO_PLAY);
    scene_forge(family, KARIM, ACTION(VERB_OFFER, .on = true));
    scene_tap(family, GUEST, "Take a robot's seat");
    Game game = family_game(family, GROUP);
    assert_int_equal(family_player(family, &game, 1), KARIM);
    assert_int_equal(family_player(family, &game, 3), GUEST);
}

FAMILY_TEST(a_stalled_table_offers_each_only_what_they_may_do)
{
    scene_set_panels(family, PANELS_WORK);
    scene_start(family, 4, YACINE_TO_PLAY);
    family_wait(family, DAYS(2));
    assert_contains(table_text(family), "The others can find a stand-in for Yacine.");
    scene_tap(family, LINA, "My tiles");
    const Message *seated = family_newest(family, GROUP, POST_PANEL);
    assert_null(message_button(seated, "stand in"));
    assert_non_null(message_button(seated, "Nudge"));
    scene_tap(family, YACINE, "My tiles");
    const Message *awaited = family_newest(family, GROUP, POST_PANEL);
    assert_lacks(message_text(awaited), "are back");
    assert_null(message_button(awaited, "Nudge"));
}

FAMILY_TEST(in_private_the_score_is_that_of_her_group)
{
    book_add(family, GROUP, "partnership", MAX_SEATS);
    family_say(family, LINA, LINA, "/score");
    assert_contains(book_page(family, LINA), "Amina & Lina");
    family_say(family, LINA, LINA, "/history");
    book_press(family, LINA, LINA, "1");
    assert_contains(book_page(family, LINA), "Karim & Yacine");

    family_say(family, GUEST, GUEST, "/score");
    assert_lacks(book_page(family, GUEST), "Amina");
    book_tap(family, GUEST, GUEST, ACTION(VERB_OPEN_BOOK, .chat = 1));
    assert_lacks(book_page(family, GUEST), "Amina");
    scene_leave_group(family, LINA);
    book_tap(family, LINA, LINA, ACTION(PAGE_HISTORY));
    assert_lacks(book_page(family, LINA), "Amina");
}

FAMILY_TEST(rules_are_read_as_people_type_them)
{
    static const char *const LINES[][2] = {
        {"/new 150.", "Partners · to 150"},
        {"/new to 150 points!", "Partners · to 150"},
        {"/new one round", "Partners · one round"},
        {"/new une manche", "Partners · one round"},
        {"/new All Fives, 200", "All Fives · to 200"},
        {"/new ١٥٠", "Partners · to 150"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(LINES); i++) {
        Mark mark = family_mark(family);
        family_say(family, AMINA, GROUP, LINES[i][0]);
        assert_contains(table_text(family), LINES[i][1]);
        family_go_back(family, mark);
    }
    family_say(family, AMINA, GROUP, "/tournament one round");
    assert_contains(scene_page_text(family, GROUP, PAGE_TOURNAMENT), "Partners · one round");
    assert_contains(scene_ask(family, KARIM, GROUP, "/new chess"), "I do not know that game");
}

FAMILY_TEST(the_second_half_of_a_double_tap_asks_nothing_and_needs_no_ok)
{
    family_say(family, AMINA, GROUP, "/start");
    const Message *welcome = family_newest(family, GROUP, POST_MENU);
    ActionText new_game = message_button(welcome, "New game")->action;
    for (int i = 0; i < 2; i++)
        family_tap_data(family, AMINA, welcome, new_game.text);
    assert_lacks(message_text(family->messages->pdata[family->messages->len - 1]), "already");

    family_say(family, AMINA, GROUP, "/stop");
    const Message *question = family_newest(family, GROUP, POST_MENU);
    ActionText yes = message_button(question, "Yes")->action;
    for (int i = 0; i < 2; i++)
        assert_false(family_tap_data(family, AMINA, question, yes.text).popup);
    family_wait(family, SECONDS(3));
    assert_true(family_tap_data(family, AMINA, question, yes.text).popup);
}

FAMILY_TEST(back_from_the_settings_leads_to_the_table_s_menu)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    scene_tap_under(family, AMINA, "More/Settings/Privacy/Back/Back");
    assert_int_equal(family_newest(family, GROUP, POST_MENU)->page, PAGE_MORE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(closing_the_last_menu_brings_the_welcome_back),
        family_test(what_she_asks_for_in_an_english_group_comes_in_her_language),
        family_test(the_line_that_calls_her_is_in_her_language_and_the_buttons_have_pictures),
        family_test(her_hand_is_a_picture_in_one_tap_whatever_the_group_has),
        family_test(join_by_whoever_opened_the_lobby_says_what_comes_next),
        family_test(rematch_opens_a_lobby_beside_a_newer_table_of_another_game),
        family_test(take_a_robot_s_seat_takes_a_robot_s_while_a_person_s_is_on_offer),
        family_test(a_stalled_table_offers_each_only_what_they_may_do),
        family_test(in_private_the_score_is_that_of_her_group),
        family_test(rules_are_read_as_people_type_them),
        family_test(the_second_half_of_a_double_tap_asks_nothing_and_needs_no_ok),
        family_test(back_from_the_settings_leads_to_the_table_s_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

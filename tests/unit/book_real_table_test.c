/* Entering a match that was played in person, and taking it out again. */
#include "tests/support/book_taps.h"
#include "tests/support/scene.h"
#include "tests/support/test.h"

#define EVERYONE "Amina/Lina/Karim/Yacine"

static void gather(Family *family)
{
    family->names[GUEST] = "Samir";
    for (int64_t user = AMINA; user < USER_LIMIT; user++)
        book_member(family, GROUP, user);
}

static const char *news(const Family *family)
{
    return message_text(family_newest(family, GROUP, POST_NOTE));
}

FAMILY_TEST(a_match_is_entered_by_taps_and_the_group_is_told)
{
    gather(family);
    book_write_down(family, KARIM, GROUP, EVERYONE "/1/0/1/1/0/Next/Today");
    assert_string_equal(news(family), "Karim added a match to the score book.\n\n16 March 2026\n"
                                      "Partners · played in person\n"
                                      "🏆 Amina & Lina  101\n▫️ Karim & Yacine  10");
    assert_null(family_newest(family, GROUP, POST_MENU));
    family_say(family, LINA, GROUP, "/history");
    book_press(family, LINA, GROUP, "1");
    assert_contains(book_page(family, GROUP), "Karim & Yacine  10\n\nAdded by Karim");
}

FAMILY_TEST(it_goes_in_the_same_book_as_the_bots_matches)
{
    gather(family);
    bool red_won = book_add(family, GROUP, "100", 4).match.winner == 0;
    book_write_down(family, KARIM, GROUP, "Lina/Amina/Yacine/Karim/Next/Today");
    assert_contains(book_score(family, GROUP), red_won ? "Amina & Lina  2–0" : "Amina & Lina  1–1");
}

FAMILY_TEST(a_draw_game_may_have_a_third_player)
{
    gather(family);
    assert_contains(
        book_write_down(
            family, KARIM, GROUP,
            "another game/Next page/Draw for points/Lina/Amina/Guest/5/0/Next/5/🟢/5/0/Next")
            .text,
        "winners need more points");
    book_press(family, KARIM, GROUP, "🔴/5/1/Next/Today");
    assert_contains(news(family), "🏆 Lina  51\n▫️ Amina  5\n▫️ Guest  50");
    assert_contains(book_score(family, GROUP), "Lina  1–0\nGuest  0–1\nAmina  0–1");
}

/* Each label is one tap, and opening the form is one more. */
FAMILY_TEST(a_match_of_this_month_or_the_last_takes_at_most_twelve_taps)
{
    static const char *const CASES[][2] = {
        {EVERYONE "/1/0/4/7/8/Today",
         "16 March 2026\nPartners · played in person\n🏆 Amina & Lina  104\n▫️ Karim & Yacine  78"},
        {EVERYONE "/1/0/4/7/8/A month earlier/28", "28 February 2026"},
        {EVERYONE "/1/0/4/1/0/Next/2",
         "2 March 2026\nPartners · played in person\n🏆 Amina & Lina  104\n▫️ Karim & Yacine  10"},
        {EVERYONE "/2/1/0/1/5/0/15", "Lina  210\n▫️ Karim & Yacine  150"},
        {EVERYONE "/5/5/Next/3/0/A month earlier/1", "Lina  55\n▫️ Karim & Yacine  30"},
    };
    gather(family);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_auto(GStrv) taps = g_strsplit(CASES[i][0], "/", -1);
        assert_in_range(1 + g_strv_length(taps), 1, 12);
        book_write_down(family, KARIM, GROUP, CASES[i][0]);
        assert_contains(news(family), CASES[i][1]);
    }
}

FAMILY_TEST(a_tap_that_lands_on_the_calendar_as_it_comes_up_saves_nothing)
{
    gather(family);
    book_write_down(family, KARIM, GROUP, EVERYONE "/1/0/4/7/8");
    family->config.pacing = true;
    assert_contains(book_press(family, KARIM, GROUP, "9").text, "On which day");
    family_wait(family, SECONDS(2));
    book_press(family, KARIM, GROUP, "2");
    assert_contains(news(family), "2 March 2026");
    assert_int_equal(book_length(family, GROUP), 1);
}

FAMILY_TEST(a_slip_on_the_keypad_is_erased_even_after_it_has_moved_on)
{
    gather(family);
    book_write_down(family, KARIM, GROUP,
                    EVERYONE "/1/0/5/⌫/4/7/9/Change the points/7/8/Next/Today");
    assert_contains(news(family), "Lina  104\n▫️ Karim & Yacine  78");
    book_write_down(family, KARIM, GROUP, EVERYONE "/🔴/1/0/5/0/Next/9/0/0/Next/Today");
    assert_contains(news(family), "Lina  1050\n▫️ Karim & Yacine  900");
}

FAMILY_TEST(a_mistake_gets_a_reason_and_saves_nothing)
{
    gather(family);
    assert_contains(book_write_down(family, KARIM, GROUP, "Amina/Amina").text, "Already chosen");
    assert_contains(book_tap(family, KARIM, GROUP, ACTION(VERB_SAVE)).text, "First choose");
    assert_true(book_tap(family, KARIM, GROUP, ACTION(VERB_POINTS, .side = 0, .points = 5)).popup);
    assert_contains(book_press(family, KARIM, GROUP, "Start again/" EVERYONE "/5/Next/Next").text,
                    "the next side's points");
    assert_contains(book_tap(family, KARIM, GROUP, ACTION(VERB_SAVE)).text,
                    "Give each side its points");
    assert_contains(book_press(family, KARIM, GROUP, "7").text, "winners need more points");
    assert_contains(book_tap(family, KARIM, GROUP, ACTION(VERB_SAVE)).text,
                    "winners need more points");
    assert_contains(
        book_press(family, KARIM, GROUP, "Start again/Guest/Guest/Guest/Guest/Next/Today").text,
        "needs a name");
    assert_true(book_tap(family, KARIM, GROUP, ACTION(VERB_POINTS, .side = 2, .points = 5)).popup);
    assert_int_equal(book_length(family, GROUP), 0);
}

FAMILY_TEST(only_its_writer_can_change_a_form)
{
    gather(family);
    book_write_down(family, KARIM, GROUP, EVERYONE);
    const char *form = book_page(family, GROUP);
    static const Verb VERBS[] = {VERB_PICK, VERB_NAMES, VERB_POINTS, VERB_SAVE};
    for (size_t i = 0; i < G_N_ELEMENTS(VERBS); i++)
        assert_contains(book_tap(family, LINA, GROUP,
                                 ACTION(VERBS[i], .member = 1, .slice = 1, .side = 1, .points = 1))
                            .text,
                        "Someone else");
    assert_string_equal(book_page(family, GROUP), form);
    assert_int_equal(book_length(family, GROUP), 0);
}

FAMILY_TEST(quick_taps_all_count_and_saving_twice_counts_once)
{
    gather(family);
    book_write_down(family, KARIM, GROUP, EVERYONE);
    family->outage = true;
    book_press(family, KARIM, GROUP, "1/0/5/0");
    assert_string_equal(book_tap(family, KARIM, GROUP, ACTION(VERB_SAVE)).text, "Saved.");
    assert_contains(book_tap(family, KARIM, GROUP, ACTION(VERB_SAVE)).text, "already saved");
    family->outage = false;
    family_wait(family, 0);
    assert_contains(news(family), "Amina & Lina  105");
    assert_int_equal(book_length(family, GROUP), 1);
}

FAMILY_TEST(a_half_filled_form_survives_a_restart)
{
    gather(family);
    book_write_down(family, KARIM, GROUP, "Amina/Lina/Karim");
    family_restart(family, HOURS(1));
    book_press(family, KARIM, GROUP, "Yacine/Next/Today");
    assert_contains(book_score(family, GROUP), "Amina & Lina  1–0");
}

FAMILY_TEST(a_long_list_of_names_has_pages)
{
    assert_true(book_fill(family->bot.db, GROUP, 0, family->bot.now));
    gather(family);
    book_write_down(family, KARIM, GROUP,
                    "Cousin 1/Next page/Samir/Guest/Previous page/Cousin 8/Next/Today");
    assert_contains(news(family), "🏆 Cousin 1 & Samir\n▫️ Cousin 8 & Guest");
}

FAMILY_TEST(taking_a_match_out_restores_the_tallies_and_tells_the_group)
{
    gather(family);
    book_add(family, GROUP, "100", 4);
    const char *before = book_score(family, GROUP);
    book_write_down(family, KARIM, GROUP,
                    "Amina/Karim/Lina/Yacine/5/0/Next/0/Today/Correct it/Take it out/No");
    assert_int_equal(book_length(family, GROUP), 2);
    book_press(family, KARIM, GROUP, "Correct it/Take it out/Yes");
    assert_contains(scene_text(family, GROUP, POST_BULLETIN),
                    "Karim took this match out of the score book.");
    assert_contains(scene_text(family, GROUP, POST_BULLETIN), "🏆 Amina & Karim  50");
    assert_string_equal(book_score(family, GROUP), before);

    assert_contains(book_tap(family, KARIM, GROUP, ACTION(VERB_TAKE_OUT, .entry = 2)).text,
                    "not in this score book");
    book_press(family, KARIM, GROUP, "Correct it");
    assert_string_equal(book_page(family, GROUP), "That is not in this score book.");
    assert_string_equal(book_score(family, GROUP), before);
}

FAMILY_TEST(a_match_is_taken_out_by_its_players_its_writer_or_an_admin)
{
    gather(family);
    family->admin = YACINE;
    for (int64_t user = AMINA; user < USER_LIMIT; user++) {
        book_write_down(family, LINA, GROUP, "another game/Draw game/Amina/Karim/Next/Today");
        book_press(family, user, GROUP, "Correct it");
        assert_int_equal(!message_button(family_newest(family, GROUP, POST_MENU), "Take it out"),
                         user == GUEST);
        Answer answer = user == GUEST ? book_tap(family, user, GROUP,
                                                 ACTION(VERB_TAKE_OUT, .entry = GUEST - AMINA + 1))
                                      : book_press(family, user, GROUP, "Take it out/Yes");
        assert_contains(answer.text, user == GUEST ? "by its players" : "");
        assert_int_equal(book_length(family, GROUP), user == GUEST);
    }
}

FAMILY_TEST(a_match_that_the_bot_dealt_cannot_be_taken_out)
{
    book_add(family, GROUP, "100", 4);
    family->admin = AMINA;
    assert_true(book_tap(family, AMINA, GROUP, ACTION(VERB_TAKE_OUT, .entry = 1)).popup);
    assert_int_equal(book_length(family, GROUP), 1);
}

FAMILY_TEST(the_news_is_in_the_groups_language_and_the_form_in_the_writers)
{
    gather(family);
    book_score(family, GROUP);
    family->languages[KARIM] = "fr";
    book_press(family, KARIM, GROUP, "Add a match");
    assert_contains(book_page(family, GROUP), "Qui a gagné");
    book_press(family, KARIM, GROUP, EVERYONE "/Suivant/Aujourd");
    assert_contains(news(family), "Karim added a match");
}

FAMILY_TEST(a_half_filled_form_outlasts_other_pages_and_a_look_at_the_table)
{
    family_start(family, GROUP, "", 4);
    book_write_down(family, AMINA, GROUP, "Lina");
    const Message *form = family_newest(family, GROUP, POST_MENU);
    const char *text = message_text(form);
    family_say(family, AMINA, GROUP, "/help");
    family_say(family, AMINA, GROUP, "/rules");
    family_tap(family, AMINA, form, "Show the table");
    assert_false(form->deleted);
    assert_string_equal(message_text(form), text);
    family_tap(family, AMINA, form, "Karim");
    assert_contains(message_text(form), "Lina & Karim");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_match_is_entered_by_taps_and_the_group_is_told),
        family_test(it_goes_in_the_same_book_as_the_bots_matches),
        family_test(a_draw_game_may_have_a_third_player),
        family_test(a_match_of_this_month_or_the_last_takes_at_most_twelve_taps),
        family_test(a_tap_that_lands_on_the_calendar_as_it_comes_up_saves_nothing),
        family_test(a_slip_on_the_keypad_is_erased_even_after_it_has_moved_on),
        family_test(a_mistake_gets_a_reason_and_saves_nothing),
        family_test(only_its_writer_can_change_a_form),
        family_test(quick_taps_all_count_and_saving_twice_counts_once),
        family_test(a_half_filled_form_survives_a_restart),
        family_test(a_long_list_of_names_has_pages),
        family_test(taking_a_match_out_restores_the_tallies_and_tells_the_group),
        family_test(a_match_is_taken_out_by_its_players_its_writer_or_an_admin),
        family_test(a_match_that_the_bot_dealt_cannot_be_taken_out),
        family_test(the_news_is_in_the_groups_language_and_the_form_in_the_writers),
        family_test(a_half_filled_form_outlasts_other_pages_and_a_look_at_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Keeping the score of a real table on the pad. */
#include "tests/support/pad_taps.h"
#include "tests/support/scene.h"
#include "tests/support/test.h"

#define SUPERGROUP (-1004001)

static void end_outage(Family *family)
{
    family->outage = false;
    family_wait(family, 0);
}

FAMILY_TEST(a_whole_match_is_kept_by_taps)
{
    pad_gather(family);
    family_say(family, LINA, GROUP, "/help");
    book_press(family, LINA, GROUP, "Score pad");
    assert_contains(pad_text(family), "Tap two partners");
    assert_contains(pad_tap(family, LINA, "Amina/Lina/Karim/Start").text, "First choose everyone");
    assert_contains(pad_tap(family, LINA, "Karim").text, "Already chosen");
    pad_tap(family, KARIM, "Yacine/Options");
    book_press(family, KARIM, GROUP, "50/Done");
    pad_tap(family, KARIM, "Start");
    assert_contains(pad_tap(family, LINA, "🔵/2/3/Add").text, "✓ 🔵 Karim & Yacine +23");
    assert_string_equal(pad_text(family),
                        "Score pad · to 50\n\n"
                        "🔴 Amina & Lina  0\n🔵 Karim & Yacine  23\n\n"
                        "Round 1: 🔵 +23\n\n"
                        "After each round, tap who won it, then the points, then Add.");
    pad_tap(family, GUEST, "Void round/🔴/5/1/Add");
    assert_string_equal(pad_text(family), "Score pad · to 50\n\n"
                                          "🔴 Amina & Lina  51 🏆\n🔵 Karim & Yacine  23\n\n"
                                          "Round 1: 🔵 +23\nRound 2 is void\nRound 3: 🔴 +51\n\n"
                                          "🏆 The match goes to 🔴 Amina & Lina!\n"
                                          "It is in the score book.\n\n"
                                          "💪 A comeback, from 23 points behind!");
    assert_int_equal(scene_count(family, GROUP, POST_SCOREBOARD), 1);
    assert_contains(book_score(family, GROUP), "Amina & Lina  1–0");
}

FAMILY_TEST(digits_are_echoed_and_mended_without_a_message)
{
    pad_start(family, USUAL_SIDES);
    int sends = family->sends;
    assert_contains(pad_tap(family, LINA, "7").text, "First tap the side");
    assert_contains(pad_tap(family, LINA, "🔴/Add").text, "tap the points, then Add");
    assert_contains(pad_tap(family, LINA, "1/2/3/4").text, "+123");
    assert_contains(pad_tap(family, LINA, "⌫/⌫/⌫/⌫").text, "tap the points");
    assert_contains(pad_tap(family, LINA, "9/🔵/0/8").text, "Karim & Yacine +8");
    assert_int_equal(family->sends, sends);
    pad_tap(family, LINA, "Add");
    assert_contains(pad_text(family), "Lina  0\n🔵 Karim & Yacine  8\n");
}

FAMILY_TEST(a_whole_match_is_kept_by_typing)
{
    pad_start(family, "/pad amina and LÍNA versus Karim+Yacine to 60");
    static const char *const ROUNDS[] = {"/pad Lina 23",         "/pad ١٢ karim", "/pad void",
                                         "/pad Amina & Lina +7", "/pad Karim 40", "/pad undo"};
    for (size_t i = 0; i < G_N_ELEMENTS(ROUNDS); i++)
        pad_type(family, ROUNDS[i]);
    assert_contains(pad_text(family), "to 60\n\n🔴 Amina & Lina  30\n🔵 Karim & Yacine  12\n");
    assert_int_equal(scene_count(family, GROUP, POST_SCOREBOARD), 1);
    pad_type(family, "/pad Amina 30");
    assert_int_equal(book_length(family, GROUP), 1);
    assert_int_equal(pad_guests(family), 0);
}

FAMILY_TEST(the_last_round_is_undone_even_after_the_end)
{
    pad_start(family, USUAL_SIDES);
    assert_contains(pad_tap(family, LINA, "Undo").text, "no round to undo");
    pad_tap(family, LINA, "🔵/9/Add/🔴/2/3/0/Add");
    assert_int_equal(book_length(family, GROUP), 1);
    pad_tap(family, KARIM, "Undo");
    assert_int_equal(book_length(family, GROUP), 0);
    assert_int_equal(scene_count(family, GROUP, POST_SCOREBOARD), 1);
    assert_contains(pad_text(family), "Lina  0\n🔵 Karim & Yacine  9\n");

    pad_type(family, "/pad Lina 230");
    pad_type(family, "/pad undo");
    assert_int_equal(book_length(family, GROUP), 0);
    pad_tap(family, LINA, "🔵/9/1/Add");
    assert_contains(book_score(family, GROUP), "Karim & Yacine  1–0\nAmina & Lina  0–1");
}

FAMILY_TEST(a_double_tap_counts_once)
{
    pad_start(family, USUAL_SIDES);
    pad_tap(family, LINA, "🔴/5/Add");
    static const char *const TWICE[][2] = {{"🔵/7/Add/Add", "+7\n\n"},
                                           {"Void round/Void round", "3 is void\n\n"},
                                           {"Undo/Undo", "+7\n\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(TWICE); i++) {
        family->outage = true;
        Answer second = pad_tap(family, LINA, TWICE[i][0]);
        assert_true(*second.text && !second.popup);
        end_outage(family);
        assert_contains(pad_text(family), TWICE[i][1]);
        assert_contains(pad_text(family), "Yacine  7\n");
    }
}

FAMILY_TEST(two_people_who_write_the_same_round_add_it_once)
{
    pad_start(family, USUAL_SIDES);
    family->outage = true;
    pad_tap(family, LINA, "🔴/2");
    pad_tap(family, KARIM, "🔴/2");
    assert_contains(pad_tap(family, LINA, "3").text, "Karim is writing this round down");
    pad_tap(family, KARIM, "3/Add");
    assert_contains(pad_tap(family, LINA, "🔴").text, "moved on");
    assert_true(pad_tap(family, LINA, "2/3/Add").popup);
    end_outage(family);
    assert_contains(pad_text(family), "Amina & Lina  23\n");
}

FAMILY_TEST(its_keeper_need_not_wait_for_the_message)
{
    pad_start(family, USUAL_SIDES);
    family->outage = true;
    pad_tap(family, LINA, "🔴/5/Add/🔵/6/Add/🔴/7/Add");
    end_outage(family);
    assert_contains(pad_text(family), "Lina  12\n🔵 Karim & Yacine  6\n");
}

FAMILY_TEST(a_button_works_only_on_its_own_chats_open_pad)
{
    pad_start(family, "/pad Amina vs Karim");
    const char *before = pad_text(family);
    assert_contains(book_tap(family, LINA, OTHER_GROUP, ACTION(VERB_PAD_VOID, .pad = 1)).text,
                    "closed");
    assert_true(book_tap(family, LINA, GROUP, ACTION(VERB_PAD_SIDE, .pad = 1, .side = 2)).popup);
    assert_contains(
        book_tap(family, LINA, GROUP, ACTION(VERB_PAD_PAIRS, .pad = 1, .on = true)).text,
        "moved on");
    assert_string_equal(pad_text(family), before);
}

FAMILY_TEST(four_may_play_each_alone)
{
    pad_start(family, "/pad");
    book_press(family, LINA, GROUP, "Options/Each alone/Done");
    assert_contains(pad_tap(family, LINA, "Amina/Karim/Lina/Yacine/Samir").text, "is full");
    pad_tap(family, LINA, "Start/Lina/4/0/Add/Yacine/1/0/5/Add");
    assert_contains(pad_text(family), "Lina  40\n🟡 Yacine  105 🏆");
    assert_contains(pad_book_page(family, "Past matches"),
                    "🏆 Yacine  105\n▫️ Amina  0\n▫️ Karim  0\n▫️ Lina  40");
}

FAMILY_TEST(four_pairs_with_long_names_are_written_in_full)
{
    g_autoptr(GString) command = g_string_new("/pad ");
    for (gunichar player = 0; player < 8; player++) {
        for (int i = 0; i < 20; i++)
            g_string_append_unichar(command, 0x20000 + player);
        g_string_append(command, player == 7 ? " 50" : player % 2 ? " vs " : " & ");
    }
    pad_type_with_guests(family, AMINA, GROUP, command->str);
    pad_tap(family, LINA, "🟡/7/Add/🔴/5/0/Add");
    assert_contains(pad_book_page(family, "Past matches"), "\U00020007 (guest)  7");
    book_press(family, LINA, GROUP, "1/Take it out/Yes");
    assert_contains(pad_bulletin(family), "\U00020007 (guest)  7");
}

FAMILY_TEST(six_love_takes_one_tap_a_round_and_six_in_a_row)
{
    pad_start(family, "/pad Amina & Lina vs Karim & Yacine six-love");
    assert_null(message_button(pad_message(family), "Add"));
    pad_tap(family, LINA, "🔵/🔵/🔴");
    assert_contains(pad_text(family), "Lina  0\n🔵 Karim & Yacine  0\n");
    pad_tap(family, LINA, "🔴/🔴/Void round/🔴/🔴");
    family_wait(family, MINUTES(5));
    pad_type(family, "/pad Lina");
    assert_int_equal(book_length(family, GROUP), 0);
    pad_tap(family, LINA, "🔴");
    assert_lacks(pad_text(family), "comeback");
    assert_contains(book_score(family, GROUP), "Six-love\nMatches won–lost:\nAmina & Lina  1–0");
}

FAMILY_TEST(half_a_round_survives_help_and_a_restart)
{
    pad_start(family, USUAL_SIDES);
    pad_tap(family, AMINA, "🔵/9/Add/🔴/2");
    pad_type(family, "/help");
    family_restart(family, DAYS(40));
    pad_tap(family, AMINA, "3/Add");
    assert_contains(pad_text(family), "Lina  23\n🔵 Karim & Yacine  9\n");
}

FAMILY_TEST(it_runs_beside_a_match)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    const char *before = scene_state(family);
    pad_type(family, USUAL_SIDES);
    pad_type(family, "/pad Lina 64");
    assert_string_equal(scene_state(family), before);
    family_finish_match(family, GROUP);
    pad_tap(family, LINA, "🔴/3/6/Add");
    assert_int_equal(book_length(family, GROUP), 2);
}

FAMILY_TEST(it_sets_records_which_go_when_it_is_taken_out)
{
    pad_start(family, USUAL_SIDES);
    pad_tap(family, LINA, "🔴/1/0/Add/🔵/6/0/Add/🔵/4/0/Add");
    const char *before = pad_book_page(family, "and more/Records");
    assert_contains(before, "Karim & Yacine\n60 points");
    pad_type(family, USUAL_SIDES);
    pad_tap(family, LINA, "🔴/9/0/Add/🔵/9/9/Add/🔵/1/Add");
    assert_lacks(pad_text(family), "A record"); /* in so young a book */
    assert_contains(pad_book_page(family, "and more/Records"), "Won from 90 points behind");
    assert_string_equal(pad_book_page(family, "Past matches/2"),
                        "16 March 2026\nPartners · played in person\n"
                        "🔴 Amina & Lina  90\n🔵 Karim & Yacine  100 🏆\n\n"
                        "Round 1: 🔴 +90\nRound 2: 🔵 +99\nRound 3: 🔵 +1\n\nAdded by Lina");
    book_press(family, LINA, GROUP, "Take it out/Yes");
    assert_string_equal(pad_book_page(family, "and more/Records"), before);
    assert_contains(pad_text(family), "That is not in this score book.");
}

FAMILY_TEST(a_past_match_is_given_its_date)
{
    pad_start(family, USUAL_SIDES);
    pad_type(family, "/pad Lina 100");
    for (int i = 0; i < 2; i++)
        book_write_down(family, LINA, GROUP, "Karim/Yacine/Amina/Lina/Next/Today");
    assert_contains(pad_book_page(family, "and more/Teams"), "2 wins in a row");
    pad_book_page(family, "Past matches/3/Change the date");
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "17"));
    book_press(family, LINA, GROUP, "A year earlier/A month earlier/28");
    assert_contains(book_page(family, GROUP), "28 February 2025");
    assert_contains(pad_book_page(family, "Past matches"), "Match 1 · 28 February 2025");
    assert_contains(pad_book_page(family, "and more/Teams/Another time/This year"),
                    "Karim & Yacine  1–1");
    assert_lacks(pad_book_page(family, "and more/Teams"), "in a row");

    pad_book_page(family, "Past matches/2/Change the date/A month earlier/2");
    assert_contains(pad_book_page(family, "and more/Records"), "100 points\n2 February 2026");
    assert_contains(pad_book_page(family, "and more/Records/Another time/This month"), "No record");
}

FAMILY_TEST(a_date_must_be_a_past_day_and_come_from_someone_concerned)
{
    static const int DATES[][2] = {
        {202603, 17}, {202602, 29}, {202513, 1}, {202601, 0}, {190001, 1}};
    pad_start(family, USUAL_SIDES);
    pad_type(family, "/pad Lina 100");
    for (size_t i = 0; i < G_N_ELEMENTS(DATES); i++)
        assert_true(
            book_tap(family, LINA, GROUP,
                     ACTION(VERB_DATE, .entry = 1, .month = DATES[i][0], .day = DATES[i][1]))
                .popup);
    assert_contains(
        book_tap(family, GUEST, GROUP, ACTION(VERB_DATE, .entry = 1, .month = 202601, .day = 1))
            .text,
        "by its players");
    assert_contains(pad_book_page(family, "Past matches"), "16 March 2026");
}

FAMILY_TEST(it_follows_a_group_that_becomes_a_supergroup)
{
    pad_type_with_guests(family, AMINA, GROUP, "/pad Amina vs Omar");
    pad_type(family, "/pad Omar 60");
    family_say(family, KARIM, SUPERGROUP, "/help");
    Event event = family_event(family, EVENT_CHAT_MOVED, AMINA, GROUP);
    event.other_id = SUPERGROUP;
    family_send(family, event);
    assert_contains(scene_text(family, SUPERGROUP, POST_SCOREBOARD), "Omar (guest)  60");
    book_press(family, AMINA, SUPERGROUP, "Omar/4/0/Add");
    assert_contains(book_score(family, SUPERGROUP), "Omar (guest)  1–0");
}

FAMILY_TEST(someone_anonymous_is_a_number_on_every_pad)
{
    pad_start(family, USUAL_SIDES);
    pad_type(family, "/pad Karim 100");
    pad_type(family, USUAL_SIDES);
    scene_ask(family, KARIM, GROUP, "/settings");
    book_press(family, KARIM, GROUP, "Privacy/Make me anonymous/Yes");
    assert_contains(pad_text(family), "Player 2 & Yacine  0");
    pad_type(family, "/pad Yacine 5");
    assert_contains(pad_text(family), "Player 2 & Yacine  5");
    assert_lacks(pad_book_page(family, "Past matches/1"), "Karim");
    assert_lacks(pad_book_page(family, "and more/Ladder"), "Karim");
}

FAMILY_TEST(anyone_puts_themselves_on_a_pad_by_one_tap)
{
    pad_type(family, "/pad");
    for (int64_t user = OMAR; user <= MERIEM; user++)
        pad_tap(family, user, "I am playing");
    assert_contains(pad_tap(family, OMAR, "I am playing").text, "Already chosen");
    pad_tap(family, OMAR, "Start");
    assert_contains(pad_text(family), "🔴 Omar & Nadia  0\n🔵 Sami & Meriem  0");
}

FAMILY_TEST(a_mistyped_end_is_undone_though_another_pad_was_opened)
{
    pad_start(family, USUAL_SIDES);
    pad_type(family, "/pad Lina 230");
    pad_type(family, "/pad");
    pad_type(family, "/pad undo");
    assert_int_equal(book_length(family, GROUP), 0);
    pad_type(family, "/pad Lina 23");
    assert_contains(pad_text(family), "Amina & Lina  23\n");
}

FAMILY_TEST(a_winners_message_is_withdrawn_and_its_undo_spares_the_next_round)
{
    pad_start(family, USUAL_SIDES);
    pad_type(family, "/pad Lina 230");
    const Message *won = pad_message(family);
    ActionText undo = message_button(won, "Undo")->action;
    pad_type(family, "/pad undo");
    assert_true(won->deleted);
    pad_type(family, "/pad Lina 23");
    assert_contains(family_tap_data(family, AMINA, won, undo.text).text, "moved on");
    assert_contains(pad_text(family), "Amina & Lina  23\n");
}

FAMILY_TEST(an_end_is_undone_only_by_its_players_and_within_half_an_hour)
{
    pad_start(family, USUAL_SIDES);
    pad_type(family, "/pad Lina 100");
    assert_contains(pad_tap(family, GUEST, "Undo").text, "by its players");
    family_wait(family, MINUTES(31));
    assert_contains(pad_tap(family, LINA, "Undo").text, "tap Correct it");
    assert_contains(pad_reply(family, "/pad undo"), "tap Correct it");
    assert_int_equal(book_length(family, GROUP), 1);
}

FAMILY_TEST(the_same_four_go_again_in_one_tap_however_often_it_is_tapped)
{
    pad_start(family, "/pad Amina & Lina vs Karim & Yacine latin 50");
    pad_type(family, "/pad Karim 50");
    const Message *won = pad_message(family);
    for (int64_t user = AMINA; user <= KARIM; user++)
        family_tap(family, user, won, "Play again");
    assert_contains(pad_text(family), "to 50\nLatin\n\n🔴 Amina & Lina  0\n🔵 Karim & Yacine  0");
    pad_type(family, "/pad Lina 5");
    assert_contains(family_tap(family, LINA, won, "Mix the teams").text, "already begun");
    assert_contains(pad_text(family), "Amina & Lina  5");
    assert_int_equal(pad_count(family, "SELECT count(*) FROM pads"), 2);
}

FAMILY_TEST(the_winners_stay_on_or_the_teams_are_mixed)
{
    pad_start(family, USUAL_SIDES);
    pad_type(family, "/pad Karim 100");
    const Message *won = pad_message(family);
    family_tap(family, LINA, won, "Mix the teams");
    assert_contains(pad_text(family), "🔴 Amina & Karim  0\n🔵 Lina & Yacine  0");
    family_tap(family, LINA, won, "Winners stay on");
    pad_tap(family, OMAR, "I am playing/Samir/Start");
    assert_contains(pad_text(family), "🔴 Karim & Yacine  0\n🔵 Omar & Samir  0");
}

FAMILY_TEST(a_pad_and_a_tournament_take_the_familys_usual_game_not_the_last_one_tried)
{
    book_add(family, GROUP, "latin", 4);
    book_add_among(family, GROUP, "fives", 4, (int64_t[]){KARIM, 0, 0, 0});
    book_add_among(family, GROUP, "fives", 4, (int64_t[]){KARIM, 0, 0, 0});
    family_say(family, KARIM, GROUP, "/new fives");
    pad_type(family, USUAL_SIDES);
    assert_contains(pad_text(family), "to 100\nLatin\n");
    pad_type(family, "/tournament");
    assert_contains(scene_text(family, GROUP, POST_SCOREBOARD), "Tournament\nLatin · to 100");
}

FAMILY_TEST(what_is_opened_under_a_supergroups_new_id_before_the_news_is_not_a_second_one)
{
    pad_start(family, USUAL_SIDES);
    pad_type(family, "/pad Lina 60");
    pad_type(family, "/tournament");
    family_say(family, KARIM, SUPERGROUP, "/pad");
    family_say(family, KARIM, SUPERGROUP, "/tournament");
    Event event = family_event(family, EVENT_CHAT_MOVED, AMINA, GROUP);
    event.other_id = SUPERGROUP;
    family_send(family, event);
    assert_int_equal(scene_count(family, SUPERGROUP, POST_SCOREBOARD), 2);
    assert_contains(scene_text(family, SUPERGROUP, POST_SCOREBOARD), "1. Amina\n2. Karim");
    family_say(family, KARIM, SUPERGROUP, "/pad Lina 40");
    assert_int_equal(book_length(family, SUPERGROUP), 1);
}

FAMILY_TEST(a_match_of_one_round_is_no_shut_out_even_after_a_void_round)
{
    pad_start(family, "/pad Amina & Lina vs Karim & Yacine 1");
    pad_type(family, "/pad void");
    pad_type(family, "/pad Lina 23");
    const char *ending = scene_page_text(family, GROUP, PAGE_PAD);
    assert_contains(ending, "goes to");
    assert_lacks(ending, "shut-out");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_whole_match_is_kept_by_taps),
        family_test(digits_are_echoed_and_mended_without_a_message),
        family_test(a_whole_match_is_kept_by_typing),
        family_test(the_last_round_is_undone_even_after_the_end),
        family_test(a_double_tap_counts_once),
        family_test(two_people_who_write_the_same_round_add_it_once),
        family_test(its_keeper_need_not_wait_for_the_message),
        family_test(a_button_works_only_on_its_own_chats_open_pad),
        family_test(four_may_play_each_alone),
        family_test(four_pairs_with_long_names_are_written_in_full),
        family_test(six_love_takes_one_tap_a_round_and_six_in_a_row),
        family_test(half_a_round_survives_help_and_a_restart),
        family_test(it_runs_beside_a_match),
        family_test(it_sets_records_which_go_when_it_is_taken_out),
        family_test(a_past_match_is_given_its_date),
        family_test(a_date_must_be_a_past_day_and_come_from_someone_concerned),
        family_test(it_follows_a_group_that_becomes_a_supergroup),
        family_test(someone_anonymous_is_a_number_on_every_pad),
        family_test(anyone_puts_themselves_on_a_pad_by_one_tap),
        family_test(a_mistyped_end_is_undone_though_another_pad_was_opened),
        family_test(a_winners_message_is_withdrawn_and_its_undo_spares_the_next_round),
        family_test(an_end_is_undone_only_by_its_players_and_within_half_an_hour),
        family_test(the_same_four_go_again_in_one_tap_however_often_it_is_tapped),
        family_test(the_winners_stay_on_or_the_teams_are_mixed),
        family_test(a_pad_and_a_tournament_take_the_familys_usual_game_not_the_last_one_tried),
        family_test(what_is_opened_under_a_supergroups_new_id_before_the_news_is_not_a_second_one),
        family_test(a_match_of_one_round_is_no_shut_out_even_after_a_void_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

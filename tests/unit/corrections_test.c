/* Correcting a match at the real table, and the dates of the book. */
#include "tests/support/book.h"
#include "tests/support/invariants.h"
#include "tests/support/pad_taps.h"
#include "tests/support/scene.h"
#include "tests/support/test.h"

static const char *news(const Family *family)
{
    return scene_text(family, GROUP, POST_NOTE);
}

static void keep(Family *family, const char *rounds)
{
    pad_start(family, USUAL_SIDES);
    g_auto(GStrv) each = g_strsplit(rounds, ",", -1);
    for (char **round = each; *round; round++)
        pad_type(family, phrase("/pad %s", *round).text);
}

static void assert_adds_up(Family *family)
{
    family_wait(family, MINUTES(1));
    assert_string_equal(invariants_broken(family->bot.db), "");
}

FAMILY_TEST(any_round_of_an_open_pad_is_corrected_by_taps_or_by_typing)
{
    keep(family, "Lina 23,Karim 10,Lina 5");
    pad_tap(family, GUEST, "More");
    book_press(family, GUEST, GROUP, "correct the rounds/1/🔵/3/2/Save");
    assert_string_equal(news(family),
                        "Samir corrected the score pad.\n\nBefore:\nRound 1: 🔴 Amina & Lina +23\n\n"
                        "Now:\nRound 1: 🔵 Karim & Yacine +32");
    pad_type(family, "/pad round 2 void");
    pad_type(family, "/pad Round 3: 🔴 +6");
    assert_contains(
        pad_text(family),
        "Lina  6\n🔵 Karim & Yacine  32\n\nRound 1: 🔵 +32\nRound 2 is void\nRound 3: 🔴 +6\n");
}

FAMILY_TEST(a_round_is_corrected_afterwards_and_the_book_follows)
{
    keep(family, "Lina 23,Karim 60,Lina 90");
    const Message *won = pad_message(family);
    family_wait(family, DAYS(3));
    pad_book_page(family, "Past matches/1/correct the rounds/3/9/5/Save");
    assert_contains(book_page(family, GROUP),
                    "16 March 2026\nPartners · played in person\n🔴 Amina & Lina  118 🏆");
    assert_contains(message_text(won), "Amina & Lina  118");
    assert_contains(pad_book_page(family, "and more/Records"), "95 points");
    assert_contains(
        book_tap(family, GUEST, GROUP, ACTION(PAGE_FIX_ROUND, .pad = 1, .round = 1)).text,
        "by its players");
    assert_adds_up(family);
}

FAMILY_TEST(a_correction_that_leaves_nobody_at_the_target_reopens_the_pad_with_its_date)
{
    keep(family, "Lina 80,Karim 60,Lina 30");
    family_wait(family, DAYS(40));
    pad_book_page(family, "Past matches/1/correct the rounds/1/8/Save");
    assert_contains(news(family), "so the match goes on");
    assert_int_equal(book_length(family, GROUP), 0);
    pad_type(family, "/pad Karim 45");
    assert_contains(pad_book_page(family, "Past matches"),
                    "16 March 2026\nPartners · played in person\n🏆 Karim & Yacine  105");
    assert_adds_up(family);
}

FAMILY_TEST(a_correction_that_would_give_two_winners_is_refused)
{
    keep(family, "Lina 23,Karim 60,Karim 70");
    const char *before = pad_text(family);
    assert_contains(pad_reply(family, "/pad round 1 Lina 123"), "one side would have won before");
    pad_type(family, "/pad round 1 Lina 23");
    assert_contains(news(family), "says already");
    assert_string_equal(pad_text(family), before);
    pad_type(family, "/pad round 1 Lina 230");
    assert_contains(book_score(family, GROUP), "Amina & Lina  1–0");
    assert_adds_up(family);
}

FAMILY_TEST(every_round_of_a_long_pad_can_be_seen)
{
    keep(family, "Lina 7");
    for (int i = 0; i < 13; i++)
        pad_type(family, "/pad Karim 1");
    assert_lacks(pad_text(family), "+7");
    pad_tap(family, LINA, "More");
    book_press(family, LINA, GROUP, "correct the rounds");
    assert_contains(book_page(family, GROUP), "Round 1: 🔴 +7");
    book_press(family, LINA, GROUP, "Next page");
    assert_contains(book_page(family, GROUP), "Round 13: 🔵 +1\nRound 14: 🔵 +1");
}

FAMILY_TEST(a_past_match_is_given_other_points_players_date_and_game)
{
    pad_start(family, "/pad Amina & Lina 104, Karim & Guest 78 yesterday");
    pad_book_page(family, "Past matches/1/Change the result/🔵/1/1/0/Save");
    assert_contains(
        news(family),
        "Lina corrected a match in the score book.\n\nBefore:\n🏆 Amina & Lina  104\n▫️ Karim & Guest  78\n\n"
        "Now:\n🏆 Karim & Guest  110\n▫️ Amina & Lina  104");
    book_press(family, LINA, GROUP, "Change the players/🔵 Guest/Yacine");
    book_press(family, LINA, GROUP, "Change the players/🔴 Amina/Karim");
    book_press(family, LINA, GROUP, "Change the date/A year earlier/2/Change the game/Latin");
    assert_string_equal(book_page(family, GROUP),
                        "2 March 2025\nLatin · played in person\n"
                        "🏆 Amina & Yacine  110\n▫️ Karim & Lina  104\n\nAdded by Amina");
    book_press(family, LINA, GROUP, "Change the result/without points");
    assert_contains(book_page(family, GROUP), "🏆 Karim & Lina\n▫️ Amina & Yacine\n");
    assert_contains(book_press(family, LINA, GROUP, "Change the result/5/Save").text,
                    "Give each side its points");
    assert_int_equal(book_length(family, GROUP), 1);
    assert_adds_up(family);
}

FAMILY_TEST(a_pad_is_refiled_under_another_game_and_given_another_target_or_player)
{
    keep(family, "Lina 60");
    pad_tap(family, LINA, "More");
    book_press(family, LINA, GROUP, "Change the players/Yacine");
    family_say(family, LINA, GROUP, "/guest Omar");
    book_press(family, LINA, GROUP, "Omar (guest)");
    pad_tap(family, LINA, "More");
    book_press(family, LINA, GROUP, "Change the game/50");
    assert_contains(pad_text(family), "Karim & Omar (guest)  0\n\nRound 1: 🔴 +60\n\n🏆");
    book_press(family, LINA, GROUP, "Change the game/Fives in pairs");
    assert_contains(book_score(family, GROUP),
                    "Fives in pairs\nMatches won–lost:\nAmina & Lina  1–0");
    assert_adds_up(family);
}

FAMILY_TEST(the_time_zone_is_asked_once_and_one_tap_refiles_the_months)
{
    family->languages[AMINA] = "fr";
    scene_wait_until(family, "2026-04-01T02:50");
    keep(family, "Lina 100");
    const Message *asked = family_newest(family, GROUP, POST_BULLETIN);
    assert_contains(message_text(asked), "Quelle heure est-il");
    pad_type(family, "/pad Amina beat Karim 2026-03-02");
    assert_ptr_equal(family_newest(family, GROUP, POST_BULLETIN), asked);
    assert_contains(pad_book_page(family, "Past matches"), "1 April 2026");

    family_tap(family, KARIM, asked, "Montréal");
    assert_contains(message_text(asked), "Montréal");
    assert_contains(pad_book_page(family, "Past matches"), "31 March 2026");
    assert_int_equal(pad_count(family, "SELECT count(*) FROM entries WHERE month = 202603"), 2);
    assert_adds_up(family);
}

FAMILY_TEST(a_day_that_was_given_stays_that_day_in_any_time_zone)
{
    pad_start(family, "/pad Amina beat Karim 2025-12-31");
    book_press(family, AMINA, GROUP, "Oceania/Auckland");
    assert_contains(pad_book_page(family, "Past matches"), "31 December 2025");
    assert_int_equal(pad_count(family, "SELECT month FROM entries"), 202512);
}

FAMILY_TEST(the_first_match_that_the_bot_deals_asks_too_and_offers_the_familys_own_zones_first)
{
    family_say(family, LINA, GROUP, "/help");
    book_tap(family, LINA, GROUP, action_with_word(ACTION(VERB_ZONE), "Asia/Dubai"));
    family_start(family, GROUP, "1", 4);
    family_finish_match(family, GROUP);
    assert_contains(message_button(family_newest(family, GROUP, POST_BULLETIN), ":")->label,
                    "16:00 Dubai");
}

FAMILY_TEST(a_private_book_follows_its_owners_clock)
{
    scene_wait_until(family, "2026-04-01T02:50");
    family_say(family, AMINA, AMINA, "/pad me beat guest today");
    family_press(family, AMINA, AMINA, "New York");
    assert_int_equal(pad_count(family, "SELECT month FROM entries"), 202603);
}

FAMILY_TEST(a_reminder_makes_no_sound_until_a_time_zone_is_known)
{
    family_say(family, AMINA, AMINA, "/start");
    scene_start(family, 4, AMINA_TO_PLAY);
    family_wait(family, MINUTES(5));
    assert_true(family_newest(family, AMINA, POST_HAND)->made_sound);
    const Message *notice = family_newest(family, AMINA, POST_HAND);
    family_wait(family, HOURS(6));
    assert_ptr_not_equal(family_newest(family, AMINA, POST_HAND), notice);
    assert_false(family_newest(family, AMINA, POST_HAND)->made_sound);

    book_tap(family, LINA, GROUP,
             action_with_word(ACTION(VERB_ZONE, .scope = SCOPE_GROUP), "Asia/Tokyo"));
    family_wait(family, HOURS(13));
    assert_true(family_newest(family, AMINA, POST_HAND)->made_sound);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(any_round_of_an_open_pad_is_corrected_by_taps_or_by_typing),
        family_test(a_round_is_corrected_afterwards_and_the_book_follows),
        family_test(a_correction_that_leaves_nobody_at_the_target_reopens_the_pad_with_its_date),
        family_test(a_correction_that_would_give_two_winners_is_refused),
        family_test(every_round_of_a_long_pad_can_be_seen),
        family_test(a_past_match_is_given_other_points_players_date_and_game),
        family_test(a_pad_is_refiled_under_another_game_and_given_another_target_or_player),
        family_test(the_time_zone_is_asked_once_and_one_tap_refiles_the_months),
        family_test(a_day_that_was_given_stays_that_day_in_any_time_zone),
        family_test(
            the_first_match_that_the_bot_deals_asks_too_and_offers_the_familys_own_zones_first),
        family_test(a_private_book_follows_its_owners_clock),
        family_test(a_reminder_makes_no_sound_until_a_time_zone_is_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What the book can tell: a person's page, periods, seasons, cards and milestones. */
#include "bot/chat/book/tally_page.h"
#include "bot/scheduler/scheduler.h"
#include "tests/support/book.h"
#include "tests/support/book_recount.h"
#include "tests/support/book_taps.h"
#include "tests/support/notebook_taps.h"
#include "tests/support/pad_taps.h"
#include "tests/support/scene.h"
#include "tests/support/test.h"

#define AMINA_AND_LINA_WIN "Amina & Lina 104 - 78 Karim & Yacine"
#define AMINA_AND_KARIM_WIN "Amina & Karim 104 - 78 Lina & Yacine"
#define KARIM_AND_YACINE_WIN "Karim & Yacine 104 - 78 Amina & Lina"

static void gather(Family *family)
{
    family->config.commands_per_minute = 600;
    pad_gather(family);
    book_tap(family, AMINA, GROUP,
             action_with_word(ACTION(VERB_ZONE, .scope = 1), "Africa/Algiers"));
}

/* Into GROUP's book, all on one day. */
static void bring_in(Family *family, const char *day, const char *result, int times)
{
    g_autoptr(GString) lines = g_string_new(day);
    while (times--)
        g_string_append_printf(lines, "\n%s", result);
    notebook_send(family, AMINA, lines->str);
    notebook_tap(family, AMINA, "Import");
}

static void play(Family *family, const char *result)
{
    family_wait(family, MINUTES(20));
    pad_type(family, phrase("/pad %s today", result).text);
}

/* Kept on the pad, as one round. Gives the message of its end. */
static const char *keep_pad(Family *family, const char *round)
{
    pad_type(family, "/pad Amina & Lina vs Karim & Yacine 50");
    pad_type(family, phrase("/pad %s", round).text);
    return pad_text(family);
}

static const char *ask(Family *family, int64_t user, int64_t chat, const char *command)
{
    family_say(family, user, chat, command);
    return book_page(family, chat);
}

FAMILY_TEST(the_score_opens_on_teams_while_they_are_regular_and_then_on_people)
{
    gather(family);
    bring_in(family, "2025-05-01", AMINA_AND_LINA_WIN, 3);
    assert_contains(book_score(family, GROUP), "Amina & Lina  3–0\nKarim & Yacine  0–3");
    bring_in(family, "2025-05-02",
             AMINA_AND_KARIM_WIN
             "\nAmina & Samir 9 - 1 Lina & Karim\nAmina & Yacine 9 - 1 Lina & Samir",
             3);
    assert_contains(book_score(family, GROUP), "Matches won–lost:\nAmina  12–0\n");
}

FAMILY_TEST(a_persons_page_claims_nothing_from_a_handful_of_matches)
{
    gather(family);
    bring_in(family, "2025-05-01", KARIM_AND_YACINE_WIN, 4);
    assert_string_equal(
        ask(family, AMINA, GROUP, "/me"),
        "Amina\nMatches won–lost: 0–4\nLately: ▫️▫️▫️▫️\n\nWith each partner\nLina  0–4");
    bring_in(family, "2025-05-02", "Amina & Karim 104 - 78 Lina & Samir", 5);
    bring_in(family, "2025-05-03", "Amina 10 - 50 Yacine", 1);
    assert_string_equal(
        ask(family, AMINA, GROUP, "/ME"),
        "Amina\nMatches won–lost: 5–5\nLately: ▫️▫️🏆🏆🏆🏆🏆▫️\nBest run: 5 wins in a row\n\n"
        "With each partner\nKarim ⭐  5–0\nLina  0–4\n\n"
        "Toughest opponent\nYacine  0–5\n\nFavourite opponent\nLina  5–0");
}

FAMILY_TEST(in_private_her_page_adds_up_only_the_groups_that_she_is_in)
{
    gather(family);
    bring_in(family, "2025-05-01", AMINA_AND_LINA_WIN, 2);
    family_say(family, AMINA, OTHER_GROUP, "/score");
    pad_type_with_guests(family, AMINA, OTHER_GROUP, "/pad Amina 10 - 50 Bob yesterday");
    const char *page = ask(family, AMINA, AMINA, "/me");
    assert_contains(page, "Family  2–0");
    assert_contains(page, "Cousins  0–1");
    assert_contains(page, "Matches won–lost: 2–1");
    scene_leave_group(family, AMINA);
    page = ask(family, AMINA, AMINA, "/me");
    assert_contains(page, "Matches won–lost: 0–1");
    assert_lacks(page, "Lina");
}

FAMILY_TEST(one_person_against_another_is_over_all_partners)
{
    gather(family);
    bring_in(family, "2025-05-01", AMINA_AND_LINA_WIN "\n" AMINA_AND_KARIM_WIN, 2);
    bring_in(family, "2026-01-05", "Karim & Lina 104 - 3 Amina & Samir", 1);
    const char *page = ask(family, AMINA, GROUP, "/vs karim");
    assert_contains(page, "with any partner: 2–1\nThis year: 0–1\n\nAs partners: 2–0");
    assert_string_equal(ask(family, LINA, GROUP, "/vs Amina and Karim"), page);
    assert_contains(ask(family, AMINA, GROUP, "/vs Nobody"), "Amina against whom?");
}

FAMILY_TEST(any_past_month_can_be_opened_and_history_narrowed)
{
    gather(family);
    bring_in(family, "2024-12-31", AMINA_AND_LINA_WIN, 2);
    bring_in(family, "2025-01-02", "Karim 50 - 3 Samir\n" KARIM_AND_YACINE_WIN, 1);
    assert_contains(pad_book_page(family, "and more/seasons and years/2024/The whole year"),
                    "Amina  2–0");
    assert_contains(pad_book_page(family, "and more/seasons and years/2025/January"), "Amina  0–1");
    const char *page = pad_book_page(family, "Past matches/When?/2025/January/Whose?/Samir");
    assert_contains(
        page, "Samir\nJanuary 2025\nTap a number to open a match.\n\nMatch 1 · 2 January 2025");
    assert_lacks(page, "Amina");
    assert_contains(ask(family, LINA, GROUP, "/score 2024"),
                    "2024\n\nMatches won–lost:\nAmina  2–0");
    assert_contains(ask(family, LINA, GROUP, "/history enero de 2025"),
                    "Past matches\nJanuary 2025");
    assert_contains(ask(family, LINA, GROUP, "/history samir"), "Past matches\nSamir");
    assert_contains(ask(family, LINA, GROUP, "/me Samir"), "Samir\nMatches won–lost: 0–1");
    assert_contains(scene_ask(family, LINA, GROUP, "/score Febuary"), "no person, month or year");
    assert_contains(book_page(family, GROUP), "Matches won–lost");
}

FAMILY_TEST(tonight_goes_on_past_midnight)
{
    gather(family);
    scene_wait_until(family, "2026-03-16T22:00");
    play(family, AMINA_AND_LINA_WIN);
    family_wait(family, HOURS(2));
    play(family, AMINA_AND_KARIM_WIN);
    assert_contains(pad_book_page(family, "and more/Tonight, seasons/Tonight"),
                    "Tonight\nMatches won–lost:\nAmina  2–0");
    family_wait(family, HOURS(9));
    assert_contains(pad_book_page(family, "and more/Tonight, seasons/Tonight"),
                    "No match yet tonight.\n\nLast time: 16 March 2026");
}

FAMILY_TEST(a_season_counts_its_own_matches_and_ends_with_its_champions_card)
{
    gather(family);
    play(family, KARIM_AND_YACINE_WIN);
    assert_contains(scene_ask(family, LINA, GROUP, "/season <Ramadan>"),
                    "whoever wins the most matches");
    assert_contains(scene_ask(family, KARIM, GROUP, "/season Eid"), "<Ramadan> is under way");
    play(family, AMINA_AND_LINA_WIN);
    play(family, AMINA_AND_KARIM_WIN);
    bring_in(family, "2025-05-01", KARIM_AND_YACINE_WIN, 5);
    assert_contains(ask(family, LINA, GROUP, "/season fin Ramadan"), "End the season <Ramadan>");
    family_say(family, LINA, GROUP, "/season End");
    const Message *card = family_newest(family, GROUP, POST_BULLETIN);
    assert_int_equal(card->screen.picture.kind, PICTURE_CARD);
    assert_contains(message_text(card), "<Ramadan>\nFamily · 2 matches\n\nChampion\nAmina  2–0");
    assert_contains(card->screen.picture.card.hero.names, "Amina");
    play(family, "Lina & Karim 104 - 3 Amina & Yacine");
    assert_contains(pad_book_page(family, "and more/Records"),
                    "Champions of the seasons\n🏆 <Ramadan> · Amina");

    family_press(family, KARIM, GROUP, "Bring it back");
    family_wait(family, SECONDS(5));
    assert_contains(book_score(family, GROUP), "Ahead in <Ramadan>: Amina, Karim, Lina");
    assert_string_equal(book_recount_differs(family->bot.db), "");
}

/* As the daemon does between its polls. */
static void wait_and_tidy(Family *family, int hours)
{
    while (hours--) {
        family_wait(family, HOURS(1));
        scheduler_wake(&family->bot);
    }
    family_wait(family, 0);
}

static int cards_shown(const Family *family)
{
    int count = 0;
    for (guint i = 0; i < family->messages->len; i++) {
        const Message *message = family->messages->pdata[i];
        count += message->page == PAGE_CARD && !message->made_sound;
    }
    return count;
}

FAMILY_TEST(the_years_card_comes_once_and_silently_by_day)
{
    gather(family);
    bring_in(family, "2026-01-05", AMINA_AND_LINA_WIN "\n" KARIM_AND_YACINE_WIN, 4);
    bring_in(family, "2026-02-05", AMINA_AND_KARIM_WIN, 2);
    family_restart(family, DAYS(290));
    scene_wait_until(family, "2026-12-31T20:00");
    wait_and_tidy(family, 11);
    assert_int_equal(cards_shown(family), 0);
    wait_and_tidy(family, 3);
    assert_contains(pad_bulletin(family),
                    "2026\nFamily · 10 matches\n\nChampions\nAmina, Karim  6–4\nThe great rivalry");
    family_restart(family, DAYS(1));
    wait_and_tidy(family, 24);
    assert_int_equal(cards_shown(family), 1);
}

static void assert_no_card_at_new_year(Family *family)
{
    family_restart(family, DAYS(290));
    wait_and_tidy(family, 72);
    assert_int_equal(cards_shown(family), 0);
}

FAMILY_TEST(a_year_of_nine_matches_has_no_card)
{
    gather(family);
    bring_in(family, "2026-01-05", AMINA_AND_LINA_WIN, 9);
    assert_no_card_at_new_year(family);
}

FAMILY_TEST(the_years_card_can_be_turned_off)
{
    gather(family);
    bring_in(family, "2026-01-05", AMINA_AND_LINA_WIN, 10);
    scene_choose_for_group(family, "What the group sees", "year's picture");
    assert_no_card_at_new_year(family);
}

FAMILY_TEST(a_milestone_gets_one_line_at_the_end_of_its_match)
{
    gather(family);
    bring_in(family, "2026-01-05", AMINA_AND_LINA_WIN "\n" KARIM_AND_YACINE_WIN, 49);
    assert_contains(keep_pad(family, "Karim 60"),
                    "A record for Karim & Yacine: 60 points in one round");
    const char *hundredth = keep_pad(family, "Lina 70");
    assert_contains(hundredth, "That was match number 100 in this book!");
    assert_lacks(hundredth, "record");
    for (int wins = 2; wins <= 4; wins++)
        assert_lacks(keep_pad(family, "Lina 55"), "record");
    assert_contains(keep_pad(family, "Lina 55"), "A record for Amina & Lina: 5 wins in a row.");
    play(family, AMINA_AND_LINA_WIN);
    assert_contains(scene_text(family, GROUP, POST_NOTE), "6 wins in a row");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(the_score_opens_on_teams_while_they_are_regular_and_then_on_people),
        family_test(a_persons_page_claims_nothing_from_a_handful_of_matches),
        family_test(in_private_her_page_adds_up_only_the_groups_that_she_is_in),
        family_test(one_person_against_another_is_over_all_partners),
        family_test(any_past_month_can_be_opened_and_history_narrowed),
        family_test(tonight_goes_on_past_midnight),
        family_test(a_season_counts_its_own_matches_and_ends_with_its_champions_card),
        family_test(the_years_card_comes_once_and_silently_by_day),
        family_test(a_year_of_nine_matches_has_no_card),
        family_test(the_years_card_can_be_turned_off),
        family_test(a_milestone_gets_one_line_at_the_end_of_its_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What counts in the score book, and how /score shows it. */
#include <string.h>

#include "storage/match/rounds.h"
#include "tests/support/book_taps.h"
#include "tests/support/test.h"

static void gather(Family *family)
{
    for (int64_t user = AMINA; user <= YACINE; user++)
        book_member(family, GROUP, user);
}

/* Both teams' lines after one match. */
static Phrase first_tallies(const Game *game, const char *red, const char *blue)
{
    bool red_won = game->match.winner == 0;
    return phrase("%s  1–0\n%s  0–1", red_won ? red : blue, red_won ? blue : red);
}

static Game finish(Family *family)
{
    Game game = family_game(family, GROUP);
    family_finish_match(family, GROUP);
    games_load(family->bot.db, game.id, &game);
    return game;
}

FAMILY_TEST(an_empty_book_says_so_and_offers_a_first_entry)
{
    assert_string_equal(book_score(family, GROUP),
                        "Score book · Partners\nNo match of this game yet.");
    const Message *menu = family_newest(family, GROUP, POST_MENU);
    assert_null(message_button(menu, "People"));
    assert_non_null(message_button(menu, "Add a match"));
}

FAMILY_TEST(score_opens_on_the_match_round_by_round_and_then_the_tallies)
{
    Game past = book_add(family, GROUP, "100", 4);
    family_start(family, GROUP, "5000", 4);
    for (int round = 0; round < 14; round++)
        family_finish_round(family, GROUP);
    Game game = family_game(family, GROUP);
    const char *page = book_score(family, GROUP);
    assert_contains(page, phrase("🔴 Amina & Lina  %d\n🔵 Karim & Yacine  %d\nRound 15 · to 5000",
                                 game.match.score[0], game.match.score[1])
                              .text);
    assert_contains(page, "…\nRound 3");
    for (int number = 3; number <= 14; number++) {
        StoredRound round;
        rounds_load(family->bot.db, game.id, number, &round);
        Side side = round.outcome.side;
        assert_contains(page, side == NO_SIDE ? phrase("Round %d is void", number).text
                                              : phrase("Round %d: %s +%d\n", number,
                                                       roster_colour(side), round.outcome.points)
                                                    .text);
    }
    assert_contains(page, first_tallies(&past, "Amina & Lina", "Karim & Yacine").text);
    assert_int_equal(tiles_named_in(page), 0);
}

FAMILY_TEST(a_result_gives_the_new_tally_and_the_winners_streak)
{
    int wins[2] = {0};
    int streak = 0;
    Side last = NO_SIDE;
    while (streak < 3) {
        family_start(family, GROUP, "1", 4);
        Side winner = finish(family).match.winner;
        wins[winner]++;
        streak = winner == last ? streak + 1 : 1;
        last = winner;
        const char *ending = message_text(family_newest(family, GROUP, POST_ENDING));
        assert_contains(ending, "Score book · Partners\nWon–lost, counting this match:");
        assert_contains(ending, phrase("🔴 Amina & Lina  %d–%d", wins[0], wins[1]).text);
        assert_contains(ending, phrase("🔵 Karim & Yacine  %d–%d", wins[1], wins[0]).text);
        if (streak > 1)
            assert_contains(ending, phrase("🔥 %d wins in a row", streak).text);
        else
            assert_lacks(ending, "in a row");
    }
}

FAMILY_TEST(a_match_that_was_ended_early_counts_for_nobody)
{
    family_start(family, GROUP, "500", 4);
    family_finish_round(family, GROUP);
    int64_t key = family_game(family, GROUP).key;
    family_say(family, AMINA, GROUP, "/stop");
    family_press(family, AMINA, GROUP, "Yes");
    assert_int_equal(book_length(family, GROUP), 0);
    book_tap(family, AMINA, GROUP, ACTION(PAGE_SCORE, .key = key));
    assert_contains(book_page(family, GROUP), "Amina ended this match early. It does not count.");
    assert_contains(book_page(family, GROUP), "No match of this game yet.");
    book_press(family, AMINA, GROUP, "Watch a round again");
    assert_contains(book_page(family, GROUP), "Amina ended this match early. It does not count.");
}

FAMILY_TEST(robots_are_one_player_in_teams_and_are_not_among_the_people)
{
    Game game = book_add_among(family, GROUP, "50", 4, (int64_t[]){0, 0, AMINA, 0});
    assert_contains(book_score(family, GROUP),
                    first_tallies(&game, "Amina & Robot", "Robot & Robot").text);
    book_press(family, LINA, GROUP, "People");
    assert_contains(book_page(family, GROUP), "\nAmina  ");
    assert_lacks(book_page(family, GROUP), "\nRobot  ");
}

FAMILY_TEST(a_draw_game_that_nobody_won_is_neither_won_nor_lost_and_breaks_no_streak)
{
    gather(family);
    book_write_down(family, AMINA, GROUP, "another game/Draw game/Amina/Karim/Next/Today");
    book_write_down(family, AMINA, GROUP, "Amina/Karim/Next/Today");
    Entry entry;
    entries_load(family->bot.db, book_chat(family->bot.db, GROUP), 1, &entry);
    entry.id = 0;
    entry.winner = NO_SIDE;
    entries_add(family->bot.db, &entry);
    book_score(family, GROUP);
    book_press(family, LINA, GROUP, "and more/Teams");
    assert_contains(book_page(family, GROUP), "Amina  2–0\n1 game with no winner\n2 wins in a row");
    assert_contains(book_page(family, GROUP), "Karim  0–2\n1 game with no winner");
    assert_lacks(book_page(family, GROUP), "losses");
}

FAMILY_TEST(each_game_has_its_own_tallies_a_tap_apart)
{
    gather(family);
    book_write_down(family, AMINA, GROUP, "Amina/Lina/Karim/Yacine/Next/Today");
    book_write_down(family, AMINA, GROUP, "another game/Six-love/Karim/Yacine/Amina/Lina/Today");
    assert_contains(book_score(family, GROUP), "Six-love\nMatches won–lost:\nKarim & Yacine  1–0");
    book_press(family, LINA, GROUP, "and more/Records");
    assert_contains(book_page(family, GROUP), "played without points");
    book_press(family, LINA, GROUP, "Back/Teams/Another game/Partners");
    assert_contains(book_page(family, GROUP), "Amina & Lina  1–0\n\nKarim & Yacine  0–1");
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "Latin"));
}

FAMILY_TEST(the_pages_turn_in_one_message_for_anyone_once_its_owner_has_left_it)
{
    gather(family);
    book_write_down(family, AMINA, GROUP, "Amina/Lina/Karim/Yacine/5/0/Next/0/Today");
    book_write_down(family, AMINA, GROUP, "Amina/Lina/Karim/Yacine/5/0/Next/1/0/Today");
    book_score(family, GROUP);
    guint messages = family->messages->len;
    family_wait(family, MINUTES(2));
    book_press(family, KARIM, GROUP, "and more/Teams");
    assert_contains(book_page(family, GROUP), "Amina & Lina  2–0\n100 points\n2 wins in a row");
    book_press(family, KARIM, GROUP, "Back/Head to head/2");
    assert_contains(book_page(family, GROUP),
                    "Karim & Yacine\n\nAgainst Amina & Lina\nMatches: 0–2\nPoints: 10–100");
    book_press(family, KARIM, GROUP, "Back/Back/Records");
    assert_contains(book_page(family, GROUP), "nobody else scored:\nAmina & Lina  1");
    book_press(family, KARIM, GROUP, "How I count");
    assert_contains(book_page(family, GROUP), "who chose most of its tiles");
    assert_int_equal(family->messages->len, messages);
}

FAMILY_TEST(head_to_head_gives_matches_rounds_and_points)
{
    Game game = book_add(family, GROUP, "200", 4);
    Side won = game.match.winner;
    int rounds[2] = {0};
    g_autoptr(GArray) all = rounds_finished(family->bot.db, game.id);
    for (guint i = 0; i < all->len; i++) {
        Side side = g_array_index(all, StoredRound, i).outcome.side;
        rounds[side != won] += side != NO_SIDE;
    }
    book_score(family, GROUP);
    book_press(family, LINA, GROUP, "and more/Head to head/1");
    assert_contains(book_page(family, GROUP),
                    phrase("Matches: 1–0\nRounds: %d–%d\nPoints: %d–%d", rounds[0], rounds[1],
                           game.match.score[won], game.match.score[1 - won])
                        .text);
    book_press(family, LINA, GROUP, "Back/Back/Teams");
    assert_contains(
        book_page(family, GROUP),
        phrase("1–0\n%d rounds won · %d points", rounds[0], game.match.score[won]).text);
}

FAMILY_TEST(a_record_that_is_equalled_stays_with_the_first_match)
{
    Rng dice = family->dice;
    book_add(family, GROUP, "100", 4);
    book_tap(family, LINA, GROUP, ACTION(PAGE_RECORDS));
    const char *records = book_page(family, GROUP);
    assert_contains(records, "16 March 2026");
    /* The very same match again, by the same teams and then by others. */
    const int64_t again[][MAX_SEATS] = {{AMINA, KARIM, LINA, YACINE}, {AMINA, LINA, KARIM, YACINE}};
    for (size_t i = 0; i < G_N_ELEMENTS(again); i++) {
        family_wait(family, DAYS(1));
        family->dice = dice;
        book_add_among(family, GROUP, "100", 4, again[i]);
    }
    book_tap(family, LINA, GROUP, ACTION(PAGE_RECORDS));
    assert_string_equal(book_page(family, GROUP), records);
}

FAMILY_TEST(months_and_years_turn_on_the_groups_own_clock)
{
    gather(family);
    book_tap(family, AMINA, GROUP, action_with_word(ACTION(VERB_ZONE, .scope = 1), "Asia/Tokyo"));
    /* 16:00 UTC on 31 March is already April in Tokyo. */
    family_wait(family, DAYS(15) + HOURS(4));
    book_write_down(family, AMINA, GROUP, "Amina/Lina/Karim/Yacine/Next/Today");
    family_wait(family, DAYS(20));
    book_score(family, GROUP);
    book_press(family, LINA, GROUP, "Past matches");
    assert_contains(book_page(family, GROUP), "1 April 2026");
    book_press(family, LINA, GROUP, "Back/and more/Teams/Another time/This month");
    assert_contains(book_page(family, GROUP), "Amina & Lina  1–0");

    family_wait(family, DAYS(20));
    book_score(family, GROUP);
    book_press(family, LINA, GROUP, "and more/Teams/Another time/This year");
    assert_contains(book_page(family, GROUP), "Amina & Lina  1–0");
    book_press(family, LINA, GROUP, "Another time/This month");
    assert_contains(book_page(family, GROUP), "May 2026\n\nNo match");
    family_wait(family, DAYS(300));
    book_score(family, GROUP);
    book_press(family, LINA, GROUP, "and more/Teams/Another time/This year");
    assert_contains(book_page(family, GROUP), "2027\n\nNo match");
    book_press(family, LINA, GROUP, "Another time/2026/April");
    assert_contains(book_page(family, GROUP), "Amina & Lina  1–0");
}

FAMILY_TEST(a_tally_follows_a_new_name_and_tells_namesakes_apart)
{
    Game game = book_add(family, GROUP, "50", 4);
    family->names[KARIM] = "Amina";
    family_say(family, KARIM, GROUP, "/help");
    assert_contains(book_score(family, GROUP),
                    first_tallies(&game, "Amina & Lina", "Amina (2) & Yacine").text);
}

FAMILY_TEST(every_team_of_a_large_family_is_on_exactly_one_page)
{
    assert_true(book_fill(family->bot.db, GROUP, 150, family->bot.now));
    assert_lacks(book_score(family, GROUP), " & "); /* partners change, so it lists people */
    book_press(family, LINA, GROUP, "and more/Teams");
    g_autoptr(GString) pages = g_string_new(book_page(family, GROUP));
    while (message_button(family_newest(family, GROUP, POST_MENU), "Next page")) {
        book_press(family, LINA, GROUP, "Next page");
        g_string_append(pages, book_page(family, GROUP));
    }
    for (int first = 1; first <= BOOK_PEOPLE; first++) {
        for (int second = first + 1; second <= BOOK_PEOPLE; second++) {
            Phrase team = phrase("Cousin %d & Cousin %d ", first, second);
            assert_contains(pages->str, team.text);
            assert_lacks(strstr(pages->str, team.text) + 1, team.text);
        }
    }
    const char *last = book_page(family, GROUP);
    book_tap(family, LINA, GROUP,
             ACTION(PAGE_TEAMS, .book = 99, .span = 99, .slice = MAX_ACTION_ARG));
    assert_string_equal(book_page(family, GROUP), last);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(an_empty_book_says_so_and_offers_a_first_entry),
        family_test(score_opens_on_the_match_round_by_round_and_then_the_tallies),
        family_test(a_result_gives_the_new_tally_and_the_winners_streak),
        family_test(a_match_that_was_ended_early_counts_for_nobody),
        family_test(robots_are_one_player_in_teams_and_are_not_among_the_people),
        family_test(a_draw_game_that_nobody_won_is_neither_won_nor_lost_and_breaks_no_streak),
        family_test(each_game_has_its_own_tallies_a_tap_apart),
        family_test(the_pages_turn_in_one_message_for_anyone_once_its_owner_has_left_it),
        family_test(head_to_head_gives_matches_rounds_and_points),
        family_test(a_record_that_is_equalled_stays_with_the_first_match),
        family_test(months_and_years_turn_on_the_groups_own_clock),
        family_test(a_tally_follows_a_new_name_and_tells_namesakes_apart),
        family_test(every_team_of_a_large_family_is_on_exactly_one_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The puzzle in the chat: one try, a verdict for her alone, the streak, and the morning's post. */
#include <string.h>

#include "bot/book/calendar.h"
#include "bot/book/streak.h"
#include "storage/db/sql.h"
#include "storage/puzzles.h"
#include "tests/support/book_taps.h"
#include "tests/support/puzzle_taps.h"
#include "tests/support/scene.h"

static const char *shared_text(const Family *family)
{
    return scene_page_text(family, GROUP, PAGE_PUZZLE);
}

static int streak(Family *family)
{
    Chat group;
    chats_find(family->bot.db, GROUP, &group);
    return streak_length(family->bot.db, &group, family->bot.now);
}

static void set_zone(Family *family, const char *zone)
{
    family_say(family, AMINA, GROUP, "/help");
    sql_run(family->bot.db, "UPDATE chats SET zone = ?1 WHERE NOT is_private", WITH(TEXT(zone)));
}

/* The daemon wakes the scheduler at every poll, and a family only for a deadline. */
static void poll_for(Family *family, int hours)
{
    for (int hour = 0; hour < hours; hour++) {
        family_wait(family, HOURS(1));
        scheduler_wake(&family->bot);
        family_wait(family, 0);
    }
}

static void assert_group_learns_nothing(const Family *family)
{
    for (guint i = 0; i < family->messages->len; i++) {
        const Message *message = family->messages->pdata[i];
        if (message->chat == GROUP && !message->receiver) {
            assert_lacks(message_text(message), "can lose");
            assert_lacks(message_text(message), "What is certain");
        }
    }
}

FAMILY_TEST(the_group_sees_who_solved_it_and_nothing_of_a_failure)
{
    family_say(family, AMINA, GROUP, "/start");
    family_press(family, AMINA, GROUP, "Puzzle");
    Puzzle puzzle = puzzle_stored(family, FIRST_DATE);
    const char *before = shared_text(family);
    int sends = family->sends;
    assert_int_equal(tiles_named_in(before), puzzle.round.line.played | puzzle.round.hands[0]);
    assert_contains(family_press(family, KARIM, GROUP, "The proof").text, "First tap the move");

    assert_contains(puzzle_tap(family, KARIM, GROUP, puzzle_wrong_move(&puzzle)).text, "can lose");
    assert_contains(scene_text(family, GROUP, POST_PANEL), "The hands could be these");
    assert_contains(puzzle_tap(family, KARIM, GROUP, puzzle.answer).text, "You have had your try");
    assert_int_equal(family->sends, sends);

    assert_contains(puzzle_tap(family, LINA, GROUP, puzzle.answer).text, "Well done");
    assert_contains(scene_text(family, GROUP, POST_PANEL), "What is certain");
    assert_lacks(puzzle_tap(family, LINA, GROUP, puzzle.answer).text, "had your try");
    assert_string_equal(shared_text(family), phrase("%s\n✅ Solved by Lina", before).text);
    assert_group_learns_nothing(family);
}

FAMILY_TEST(without_panels_the_proof_goes_to_her_private_chat_or_nowhere)
{
    scene_set_panels(family, PANELS_MISSING);
    family_say(family, LINA, LINA, "/start");
    family_say(family, AMINA, GROUP, "/puzzle");
    Puzzle puzzle = puzzle_stored(family, FIRST_DATE);
    assert_contains(puzzle_tap(family, LINA, GROUP, puzzle.answer).text, "in our private chat");
    assert_contains(scene_text(family, LINA, POST_MENU), "What is certain");
    assert_contains(puzzle_tap(family, KARIM, GROUP, puzzle_wrong_move(&puzzle)).text,
                    "open a private chat");
    assert_group_learns_nothing(family);
}

FAMILY_TEST(a_try_in_private_is_her_one_try_and_counts_in_her_group)
{
    family_say(family, LINA, GROUP, "/puzzle");
    family_say(family, KARIM, GROUP, "/help");
    Puzzle puzzle = puzzle_stored(family, FIRST_DATE);
    family_say(family, KARIM, KARIM, "/puzzle");
    puzzle_tap(family, KARIM, KARIM, puzzle_wrong_move(&puzzle));
    assert_contains(puzzle_tap(family, KARIM, GROUP, puzzle.answer).text, "You have had your try");
    assert_int_equal(streak(family), 0);
    puzzle_solve(family, LINA, LINA, FIRST_DATE);
    assert_contains(shared_text(family), "Solved by Lina");
    assert_int_equal(streak(family), 1);
    family_say(family, KARIM, GROUP, "/me Lina");
    assert_contains(book_page(family, GROUP), "Puzzles solved: 1");

    family_say(family, LINA, LINA, "/privacy");
    book_press(family, LINA, LINA, "anonymous/Yes");
    assert_int_equal(sql_integer(family->bot.db, "SELECT count(*) FROM puzzle_tries", NULL), 1);
}

FAMILY_TEST(an_altered_button_shows_no_answer_before_her_try_and_no_day_to_come)
{
    family_say(family, AMINA, GROUP, "/puzzle");
    Move answer = puzzle_stored(family, FIRST_DATE).answer;
    Action proof = ACTION(PAGE_PROOF, .date = FIRST_DATE, .touching = answer.touching,
                          .open = answer.open, .step = 1);
    assert_contains(book_tap(family, AMINA, GROUP, proof).text, "First tap");
    static const int DATES[] = {FIRST_DATE + 1, 20250101, 20260230, 999999999};
    for (size_t i = 0; i < G_N_ELEMENTS(DATES); i++)
        assert_contains(book_tap(family, AMINA, GROUP, ACTION(PAGE_PUZZLE, .date = DATES[i])).text,
                        "do not have");
    assert_contains(book_tap(family, AMINA, GROUP, ACTION(VERB_SOLVE, .touching = 256)).text,
                    "do not have");
    assert_int_equal(sql_integer(family->bot.db, "SELECT count(*) FROM puzzles", NULL), 1);
}

FAMILY_TEST(what_was_found_is_kept_and_a_damaged_one_is_found_again)
{
    family_say(family, AMINA, GROUP, "/puzzle yesterday");
    Puzzle other = puzzle_stored(family, FIRST_DATE - 1);
    puzzles_ask(family->bot.db, FIRST_DATE);
    puzzles_save(family->bot.db, FIRST_DATE, &other);
    family_restart(family, SECONDS(1));
    family_say(family, AMINA, GROUP, "/puzzle");
    assert_int_equal(tiles_named_in(shared_text(family)),
                     other.round.line.played | other.round.hands[0]);

    sql_run(family->bot.db, "UPDATE puzzles SET record = 'hands='", NULL);
    family_say(family, AMINA, GROUP, "/puzzle");
    assert_int_not_equal(puzzle_stored(family, FIRST_DATE).round.line.played,
                         other.round.line.played);
}

FAMILY_TEST(an_earlier_day_is_for_practice_and_counts_for_nothing)
{
    family_say(family, AMINA, GROUP, "/puzzle");
    family_press(family, AMINA, GROUP, "More");
    family_press(family, AMINA, GROUP, "Earlier days");
    family_press(family, AMINA, GROUP, "12 March 2026");
    Puzzle puzzle = puzzle_stored(family, 20260312);
    assert_contains(puzzle_tap(family, AMINA, GROUP, puzzle_wrong_move(&puzzle)).text, "can lose");
    family_press(family, AMINA, GROUP, "Back");
    assert_contains(puzzle_tap(family, AMINA, GROUP, puzzle.answer).text, "Well done");
    assert_int_equal(sql_integer(family->bot.db, "SELECT count(*) FROM puzzle_tries", NULL), 0);
    assert_contains(scene_ask(family, AMINA, GROUP, "/puzzle 2/3/2026"),
                    "could not tell which day");
    assert_contains(scene_ask(family, AMINA, GROUP, "/puzzle 6 3"), "could not tell which day");
}

FAMILY_TEST(any_member_keeps_the_streak_and_a_missed_day_ends_it)
{
    puzzle_solve(family, AMINA, GROUP, FIRST_DATE);
    puzzle_solve(family, LINA, GROUP, FIRST_DATE);
    family_wait(family, DAYS(1));
    assert_int_equal(streak(family), 1);
    puzzle_solve(family, KARIM, GROUP, FIRST_DATE + 1);
    assert_contains(shared_text(family), "2 days in a row");
    scene_wait_until(family, "2026-03-18T23:59");
    assert_int_equal(streak(family), 2);
    family_wait(family, MINUTES(1));
    assert_int_equal(streak(family), 0);
    puzzle_solve(family, KARIM, GROUP, FIRST_DATE + 3);
    assert_int_equal(streak(family), 1);
}

FAMILY_TEST(downtime_never_breaks_a_streak_nor_mends_one_that_was_broken)
{
    puzzle_solve(family, AMINA, GROUP, FIRST_DATE);
    scene_wait_until(family, "2026-03-17T20:00");
    family_restart(family, DAYS(5));
    scene_wait_until(family, "2026-03-23T12:00");
    puzzle_solve(family, AMINA, GROUP, 20260323);
    assert_int_equal(streak(family), 2);
    scene_wait_until(family, "2026-03-25T01:00");
    family_restart(family, DAYS(1));
    assert_int_equal(streak(family), 0);
}

FAMILY_TEST(a_day_is_the_group_s_own_through_a_change_of_the_clocks_and_in_private_too)
{
    set_zone(family, "Europe/Paris");
    scene_wait_until(family, "2026-03-28T22:59");
    puzzle_solve(family, AMINA, GROUP, 20260328);
    family_wait(family, MINUTES(1));
    puzzle_solve(family, AMINA, AMINA, 20260329);
    scene_wait_until(family, "2026-03-29T22:00");
    puzzle_solve(family, AMINA, GROUP, 20260330);
    assert_int_equal(streak(family), 3);
}

FAMILY_TEST(an_answer_under_yesterday_s_message_is_told_that_it_does_not_count)
{
    family_say(family, AMINA, GROUP, "/puzzle");
    Puzzle puzzle = puzzle_stored(family, FIRST_DATE);
    family_wait(family, HOURS(24));
    assert_contains(puzzle_tap(family, AMINA, GROUP, puzzle.answer).text, "only practice");
    assert_int_equal(streak(family), 0);
    family_press(family, AMINA, GROUP, "Today's puzzle");
    assert_contains(shared_text(family), "The puzzle of 17 March");
}

FAMILY_TEST(it_comes_each_morning_without_a_sound_only_once_it_has_been_asked_for)
{
    set_zone(family, "Europe/Paris");
    scene_wait_until(family, "2026-03-26T12:00");
    poll_for(family, 24);
    assert_int_equal(scene_count(family, GROUP, POST_BULLETIN), 0);
    scene_choose_for_group(family, "What the group sees", "The puzzle every morning");
    assert_contains(scene_text(family, GROUP, POST_NOTE), "every morning");
    poll_for(family, 3 * 24);
    assert_int_equal(scene_count(family, GROUP, POST_BULLETIN), 3);
    const Message *latest = family_newest(family, GROUP, POST_BULLETIN);
    Chat group;
    chats_find(family->bot.db, GROUP, &group);
    assert_int_equal(calendar_day(&group, latest->posted_at).hour, 7);
    assert_false(latest->made_sound);
    assert_contains(message_text(latest), "The puzzle of 30 March");
    scene_choose_for_group(family, "What the group sees", "The puzzle every morning");
    poll_for(family, 24);
    assert_int_equal(scene_count(family, GROUP, POST_BULLETIN), 3);
}

FAMILY_TEST(a_review_offers_its_round_s_puzzle_and_names_only_a_player_who_found_it)
{
    for (int was_found = 0; was_found < 2; was_found++) {
        int64_t player;
        Game game = puzzle_add_round(family, was_found, &player);
        book_tap(family, GUEST, GROUP, ACTION(PAGE_REVIEW, .key = game.key, .round = 1));
        family_press(family, GUEST, GROUP, "held a puzzle");
        const char *text = shared_text(family);
        assert_contains(text, "from your own table");
        for (int64_t user = AMINA; user <= YACINE; user++)
            assert_int_equal(strstr(text, family->names[user]) != NULL,
                             was_found && user == player);
        assert_contains(family_press(family, GUEST, GROUP, "[").text, "sure");
        Action elsewhere = ACTION(PAGE_PUZZLE, .game = (int)game.id, .round = 1);
        assert_contains(book_tap(family, OMAR, OTHER_GROUP, elsewhere).text, "do not have");
    }
}

/* One that is too long would leave the panel, and she may have no private chat. */
FAMILY_TEST(a_week_of_proofs_fits_a_panel_in_every_language)
{
    static const char *const CODES[] = {"en", "fr", "ar", "es"};
    for (int date = FIRST_DATE - 7; date < FIRST_DATE; date++) {
        book_tap(family, AMINA, GROUP, ACTION(PAGE_PUZZLE, .date = date));
        Puzzle puzzle = puzzle_stored(family, date);
        MoveList moves = round_moves(&puzzle.round, SOLVER_SEAT);
        for (int i = 0; i < 4 * moves.count; i++) {
            Move move = moves.moves[i / 4];
            family->languages[AMINA] = CODES[i % 4];
            book_tap(
                family, AMINA, GROUP,
                ACTION(VERB_SOLVE, .date = date, .touching = move.touching, .open = move.open));
            assert_int_equal(family_newest(family, GROUP, POST_PANEL)->page, PAGE_PROOF);
        }
    }
}

FAMILY_TEST(her_own_puzzle_has_its_date_and_no_button_stands_out)
{
    family_say(family, AMINA, AMINA, "/puzzle");
    const Message *puzzle = family_newest(family, AMINA, POST_MENU);
    assert_contains(message_text(puzzle), "The puzzle of 16 March");
    assert_false(screen_has_highlight(&puzzle->screen));
}

FAMILY_TEST(a_proof_says_why_an_opponent_who_seems_to_go_out_cannot)
{
    scene_wait_until(family, "2027-01-03T12:00");
    family_say(family, AMINA, AMINA, "/puzzle");
    puzzle_solve(family, AMINA, AMINA, 20270103);
    const char *proof = scene_text(family, AMINA, POST_MENU);
    assert_contains(proof, "Left holds all but one of");
    assert_contains(proof, "Right cannot go out");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(the_group_sees_who_solved_it_and_nothing_of_a_failure),
        family_test(without_panels_the_proof_goes_to_her_private_chat_or_nowhere),
        family_test(a_try_in_private_is_her_one_try_and_counts_in_her_group),
        family_test(an_altered_button_shows_no_answer_before_her_try_and_no_day_to_come),
        family_test(what_was_found_is_kept_and_a_damaged_one_is_found_again),
        family_test(an_earlier_day_is_for_practice_and_counts_for_nothing),
        family_test(any_member_keeps_the_streak_and_a_missed_day_ends_it),
        family_test(downtime_never_breaks_a_streak_nor_mends_one_that_was_broken),
        family_test(a_day_is_the_group_s_own_through_a_change_of_the_clocks_and_in_private_too),
        family_test(an_answer_under_yesterday_s_message_is_told_that_it_does_not_count),
        family_test(it_comes_each_morning_without_a_sound_only_once_it_has_been_asked_for),
        family_test(a_review_offers_its_round_s_puzzle_and_names_only_a_player_who_found_it),
        family_test(a_week_of_proofs_fits_a_panel_in_every_language),
        family_test(her_own_puzzle_has_its_date_and_no_button_stands_out),
        family_test(a_proof_says_why_an_opponent_who_seems_to_go_out_cannot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

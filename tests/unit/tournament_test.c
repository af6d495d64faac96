/* A tournament, from its list of names to its place in the records. */

#include "storage/match/tournaments.h"
#include "tests/support/book_taps.h"
#include "tests/support/scene.h"

#define SUPERGROUP (-1000000004001)

static const char *scoreboard(const Family *family)
{
    return scene_page_text(family, GROUP, PAGE_TOURNAMENT);
}

static void gather(Family *family, int people)
{
    family_say(family, AMINA, GROUP, "/tournament partnership 1");
    for (int i = 1; i < people; i++)
        family_press(family, AMINA + i, GROUP, "Join");
}

static void start(Family *family, int people)
{
    gather(family, people);
    family_say(family, AMINA, GROUP, "/deal");
}

static Tournament stored(const Family *family)
{
    Tournament tournament;
    assert_true(tournaments_load(family->bot.db, 1, &tournament));
    return tournament;
}

static int play_out(Family *family, int64_t chat)
{
    int matches = 0;
    for (GameId id; (id = family_game(family, chat).id); matches++)
        family_finish_match_at(family, id);
    return matches;
}

static void stop_match(Family *family, int64_t user)
{
    family_say(family, user, GROUP, "/stop");
    family_press(family, user, GROUP, "Yes");
}

static void drop_out(Family *family, int64_t user)
{
    family_press(family, user, GROUP, "Drop out");
    family_press(family, user, GROUP, "Yes, drop out");
}

FAMILY_TEST(the_list_says_how_many_matches_each_will_play)
{
    gather(family, 3);
    assert_contains(scene_ask(family, AMINA, GROUP, "/deal"), "at least four");
    for (int64_t user = YACINE; user <= NADIA; user++)
        family_say(family, user, GROUP, "/join");
    assert_contains(scoreboard(family), "Each will play 4 matches");
    assert_contains(family_press(family, ZOHRA, GROUP, "Options").text, "Tap ✋ Join first");
    book_press(family, LINA, GROUP, "Options/Fixed pairs/Done");
    assert_contains(scoreboard(family), "4. Nadia & Robot");
    assert_contains(scoreboard(family), "Each will play 3 matches");
    family_press(family, KARIM, GROUP, "Leave");
    assert_contains(scoreboard(family), "1. Amina & Lina");
    assert_contains(scene_ask(family, AMINA, GROUP, "/tournament draw"), "with partners");
}

FAMILY_TEST(each_match_is_dealt_when_its_four_are_free)
{
    start(family, 8);
    assert_int_equal(games_count_open(family->bot.db), 2);
    GameId slow = family_game_of(family, AMINA);
    GameId quick = family_game_of(family, GUEST);
    assert_int_not_equal(slow, quick);
    family_finish_match_at(family, quick);
    assert_int_equal(games_count_open(family->bot.db), 1);
    family_restart(family, DAYS(20));
    family_finish_match_at(family, slow);
    assert_int_equal(games_count_open(family->bot.db), 2);
    assert_contains(scoreboard(family), "Matches to go: 12 of 14");
    assert_int_equal(scene_count(family, GROUP, POST_SCOREBOARD), 1);
}

FAMILY_TEST(the_standings_are_the_sum_of_the_matches_and_the_winner_enters_the_records)
{
    start(family, 7);
    assert_lacks(scoreboard(family), "Wins");
    int wins[CROWD_LIMIT] = {0};
    int difference[CROWD_LIMIT] = {0};
    for (GameId id; (id = family_game(family, GROUP).id);) {
        family_finish_match_at(family, id);
        Game game = family_game_by_id(family, id);
        for (Seat seat = 0; seat < MAX_SEATS; seat++) {
            int64_t user = family_player(family, &game, seat);
            wins[user] += game.match.winner == seat % 2;
            difference[user] += game.match.score[seat % 2] - game.match.score[1 - seat % 2];
        }
    }
    int64_t best = AMINA;
    for (int64_t user = AMINA; user <= NADIA; user++) {
        int place = 1;
        for (int64_t other = AMINA; other <= NADIA; other++)
            place += wins[other] != wins[user] ? wins[other] > wins[user]
                                               : difference[other] > difference[user];
        assert_contains(scoreboard(family),
                        phrase("%d. %s  %d (%s%d)", place, family->names[user], wins[user],
                               difference[user] > 0 ? "+" : "", difference[user])
                            .text);
        best = place == 1 ? user : best;
    }
    assert_contains(scoreboard(family), phrase("goes to %s!", family->names[best]).text);
    assert_int_equal(book_length(family, GROUP), 7);
    book_score(family, GROUP);
    book_press(family, AMINA, GROUP, "and more/Records");
    assert_contains(book_page(family, GROUP),
                    phrase("Tournaments won\n🏆 %s  1", family->names[best]).text);
}

FAMILY_TEST(a_robot_finishes_for_someone_who_drops_out_and_cannot_win_for_them)
{
    start(family, 4);
    drop_out(family, KARIM);
    assert_contains(message_text(scene_table(family)), "Robot");
    assert_int_equal(family_game_of(family, KARIM), 0);
    scene_leave_group(family, LINA);
    assert_int_equal(play_out(family, GROUP), 3);
    Tournament tournament = stored(family);
    assert_int_equal(tournament.stage, STAGE_FINISHED);
    assert_false(tournament.entrants[1].is_winner || tournament.entrants[2].is_winner);
    assert_contains(scoreboard(family), "dropped out");
}

FAMILY_TEST(it_ends_when_everyone_has_dropped_out)
{
    start(family, 4);
    for (int64_t user = AMINA; user <= YACINE; user++)
        drop_out(family, user);
    assert_int_equal(family_game(family, GROUP).id, 0);
    assert_contains(scoreboard(family), "no winner");
}

FAMILY_TEST(a_match_that_is_ended_early_is_played_again_or_skipped)
{
    start(family, 4);
    stop_match(family, AMINA);
    assert_contains(scoreboard(family), "Match 1 was ended early");
    assert_contains(family_press(family, ZOHRA, GROUP, "Skip it").text, "those who are in");
    ActionText skip =
        message_button(family_newest(family, GROUP, POST_SCOREBOARD), "Skip it")->action;
    family_press(family, KARIM, GROUP, "Play it again");
    assert_contains(
        family_tap_data(family, LINA, family_newest(family, GROUP, POST_SCOREBOARD), skip.text)
            .text,
        "decided already");

    stop_match(family, AMINA);
    assert_contains(scoreboard(family), "Match 2 was ended early");
    assert_int_equal(play_out(family, GROUP), 2);
    assert_int_equal(stored(family).stage, STAGE_PLAYING);
    family_press(family, KARIM, GROUP, "Skip it");
    assert_contains(scoreboard(family), "goes to");
    assert_int_equal(book_length(family, GROUP), 2);
}

FAMILY_TEST(it_follows_a_group_that_becomes_a_supergroup)
{
    start(family, 5);
    family_finish_match_at(family, family_game(family, GROUP).id);
    Event event = family_event(family, EVENT_CHAT_MOVED, AMINA, GROUP);
    event.other_id = SUPERGROUP;
    family_send(family, event);
    assert_contains(scene_page_text(family, SUPERGROUP, PAGE_TOURNAMENT), "Matches to go: 4 of 5");
    assert_int_equal(play_out(family, SUPERGROUP), 4);
    assert_contains(scene_page_text(family, SUPERGROUP, PAGE_TOURNAMENT), "goes to");
}

FAMILY_TEST(someone_made_anonymous_drops_out_and_is_not_named)
{
    start(family, 5);
    book_tap(family, KARIM, GROUP, ACTION(PAGE_FORGET_ME));
    book_tap(family, KARIM, GROUP, ACTION(VERB_FORGET_ME));
    assert_true(stored(family).entrants[1].dropped_out);
    assert_lacks(scoreboard(family), "Karim");
    assert_int_equal(play_out(family, GROUP), 5);
    assert_lacks(scoreboard(family), "Karim");
}

FAMILY_TEST(erasing_the_book_erases_its_tournaments)
{
    start(family, 4);
    play_out(family, GROUP);
    family->admin = AMINA;
    book_tap(family, AMINA, GROUP, ACTION(PAGE_ERASE_BOOK));
    book_tap(family, AMINA, GROUP, ACTION(VERB_ERASE_BOOK));
    family_wait(family, MINUTES(1));
    Tournament tournament;
    assert_false(tournaments_load(family->bot.db, 1, &tournament));
}

FAMILY_TEST(a_list_that_was_left_standing_takes_no_commands_and_is_begun_afresh)
{
    family_say(family, ZOHRA, GROUP, "/tournament");
    family_wait(family, HOURS(1));
    family_start(family, GROUP, "", 4);
    family_say(family, GUEST, GROUP, "/join");
    assert_contains(message_text(scene_table(family)), "Waiting for a seat: Guest");
    family_wait(family, DAYS(2));
    family_say(family, OMAR, GROUP, "/tournament");
    assert_contains(scoreboard(family), "1. Omar");
    assert_lacks(scoreboard(family), "Zohra");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(the_list_says_how_many_matches_each_will_play),
        family_test(each_match_is_dealt_when_its_four_are_free),
        family_test(the_standings_are_the_sum_of_the_matches_and_the_winner_enters_the_records),
        family_test(a_robot_finishes_for_someone_who_drops_out_and_cannot_win_for_them),
        family_test(it_ends_when_everyone_has_dropped_out),
        family_test(a_match_that_is_ended_early_is_played_again_or_skipped),
        family_test(it_follows_a_group_that_becomes_a_supergroup),
        family_test(someone_made_anonymous_drops_out_and_is_not_named),
        family_test(erasing_the_book_erases_its_tournaments),
        family_test(a_list_that_was_left_standing_takes_no_commands_and_is_begun_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

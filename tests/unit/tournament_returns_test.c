/* Matches that are brought back into a tournament, and people who come back. */
#include "storage/match/tournaments.h"
#include "tests/support/book_taps.h"
#include "tests/support/scene.h"
#include "tests/support/tourney.h"

FAMILY_TEST(a_match_that_is_brought_back_does_not_seat_a_drop_out)
{
    tourney_start(family, 4);
    scene_forge(family, AMINA, ACTION(VERB_STOP));
    tourney_drop_out(family, LINA);
    family_press(family, AMINA, GROUP, "Bring it back");
    assert_int_not_equal(family_game_of(family, AMINA), 0);
    assert_int_equal(family_game_of(family, LINA), 0);
}

FAMILY_TEST(a_match_that_has_not_begun_gives_way_to_one_that_is_brought_back)
{
    tourney_start(family, 4);
    GameId first = family_game_of(family, AMINA);
    scene_forge(family, AMINA, ACTION(VERB_STOP));
    GameId second = family_game_of(family, AMINA);
    family_press(family, AMINA, GROUP, "Bring it back");
    assert_int_equal(games_count_open(family->bot.db), 1);
    assert_int_equal(family_game_of(family, AMINA), first);
    assert_null(family_table_of(family, second));
    assert_lacks(message_text(family_table_of(family, first)), "Table ");
    assert_contains(scene_text(family, GROUP, POST_NOTE), "Match 2 had not begun");
    assert_contains(tourney_sheet(family), "Next: match 2");

    family_finish_match_at(family, first);
    assert_contains(tourney_sheet(family), "Now playing: match 2");
}

FAMILY_TEST(a_match_is_not_brought_back_while_its_players_are_in_the_middle_of_another)
{
    tourney_start(family, 4);
    GameId first = family_game_of(family, AMINA);
    scene_forge(family, AMINA, ACTION(VERB_STOP));
    GameId second = family_game_of(family, AMINA);
    family_move_at(family, second);
    assert_refused(family, family_press(family, AMINA, GROUP, "Bring it back"), "in match 2");
    assert_int_equal(games_count_open(family->bot.db), 1);

    family_finish_match_at(family, second);
    family_press(family, AMINA, GROUP, "Bring it back");
    assert_int_equal(games_count_open(family->bot.db), 1);
    assert_int_equal(family_game_of(family, AMINA), first);
}

FAMILY_TEST(whoever_comes_back_is_in_one_match_and_has_no_part_in_a_robot_s)
{
    tourney_start(family, 8);
    GameId hers = family_game_of(family, AMINA);
    tourney_drop_out(family, AMINA);
    Tournament tournament;
    assert_true(
        tournaments_load(family->bot.db, family_game_by_id(family, hers).tournament, &tournament));
    /* With its other three free, her next match is dealt to a robot while the first goes on. */
    int next = 2;
    while (pairing_seat_of(&tournament.fixtures[next].pairing, 0) == NO_SEAT)
        next++;
    Pairing *pairing = &tournament.fixtures[next].pairing;
    *pairing = tournament.fixtures[1 - family_game_by_id(family, hers).fixture].pairing;
    GameId other = tournament.fixtures[1 - family_game_by_id(family, hers).fixture].game;
    pairing->entrants[0] = 0;
    tournaments_save(family->bot.db, &tournament);
    family_finish_match_at(family, other);
    assert_int_equal(games_count_open(family->bot.db), 2);

    family_press(family, AMINA, GROUP, "I am back");
    assert_int_equal(games_count_seating(family->bot.db, tournament.entrants[0].person), 1);
    assert_contains(tourney_sheet(family), "Robot &");
    assert_true(tournaments_load(family->bot.db, tournament.id, &tournament));
    family_finish_match_at(family, tournament.fixtures[next].game);
    assert_contains(tourney_sheet(family), "Amina  0 (0)");
}

static const Message *sheet_message(const Family *family)
{
    for (guint i = family->messages->len; i-- > 0;) {
        const Message *message = family->messages->pdata[i];
        if (!message->deleted && message->page == PAGE_TOURNAMENT)
            return message;
    }
    return NULL;
}

/* Match 1 is ended early, and is being played again once match 2 is over. */
static GameId replay_the_first(Family *family)
{
    tourney_start(family, 4);
    GameId first = family_game_of(family, AMINA);
    scene_forge(family, AMINA, ACTION(VERB_STOP));
    family_press(family, AMINA, GROUP, "Play it again");
    family_finish_match_at(family, family_game_of(family, AMINA));
    assert_contains(tourney_sheet(family), "Now playing: match 1");
    return first;
}

FAMILY_TEST(a_match_takes_the_place_of_its_replay_if_that_has_not_begun)
{
    GameId first = replay_the_first(family);
    family_press(family, AMINA, GROUP, "Bring it back");
    assert_int_equal(games_count_open(family->bot.db), 1);
    family_finish_match_at(family, first);
    assert_contains(tourney_sheet(family), "Matches to go: 1 of 3");
}

FAMILY_TEST(beside_a_replay_that_has_begun_it_is_said_not_to_count)
{
    GameId first = replay_the_first(family);
    family_move_at(family, family_game_of(family, AMINA));
    family_press(family, AMINA, GROUP, "Bring it back");
    assert_contains(scene_text(family, GROUP, POST_NOTE), "will not count there");
    family_finish_match_at(family, first);
    assert_contains(tourney_sheet(family), "Matches to go: 2 of 3");
}

FAMILY_TEST(the_sheet_has_the_way_back_for_as_long_as_it_lasts)
{
    tourney_start(family, 4);
    assert_null(message_button(sheet_message(family), "I am back"));
    tourney_drop_out(family, LINA);
    family_wait(family, DAYS(8));
    assert_true(family_tap(family, ZOHRA, sheet_message(family), "I am back").popup);
    assert_contains(family_tap(family, LINA, sheet_message(family), "I am back").text, "Welcome");
    assert_int_not_equal(family_game_of(family, LINA), 0);
    assert_null(message_button(sheet_message(family), "I am back"));
}

FAMILY_TEST(the_result_says_where_a_drop_out_s_match_counts)
{
    tourney_start(family, 5);
    GameId id = family_game(family, GROUP).id;
    int64_t user = family_move_at(family, id);
    tourney_drop_out(family, user);
    family_finish_match_at(family, id);
    assert_contains(
        scene_text(family, GROUP, POST_ENDING),
        phrase("It counts for %s in the score book, but not in the standings.", family->names[user])
            .text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_match_that_is_brought_back_does_not_seat_a_drop_out),
        family_test(a_match_that_has_not_begun_gives_way_to_one_that_is_brought_back),
        family_test(a_match_is_not_brought_back_while_its_players_are_in_the_middle_of_another),
        family_test(whoever_comes_back_is_in_one_match_and_has_no_part_in_a_robot_s),
        family_test(a_match_takes_the_place_of_its_replay_if_that_has_not_begun),
        family_test(beside_a_replay_that_has_begun_it_is_said_not_to_count),
        family_test(the_sheet_has_the_way_back_for_as_long_as_it_lasts),
        family_test(the_result_says_where_a_drop_out_s_match_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What a tournament tells the chat, and whom it seats. */
#include "tests/support/book_taps.h"
#include "tests/support/scene.h"
#include "tests/support/tourney.h"

FAMILY_TEST(the_sheet_says_who_plays_who_is_next_and_who_rests)
{
    tourney_start(family, 5);
    assert_contains(tourney_sheet(family), "Now playing: match 1");
    assert_contains(tourney_sheet(family), "Resting: Karim");
    assert_contains(tourney_sheet(family), "Next: match 2");
    family_press(family, KARIM, GROUP, "Schedule");
    assert_contains(book_page(family, GROUP), "Match 5");
}

FAMILY_TEST(its_last_message_is_the_standings_with_the_winner)
{
    tourney_start(family, 4);
    for (GameId id; (id = family_game(family, GROUP).id);)
        family_finish_match_at(family, id);
    assert_contains(message_text(tourney_last_message(family)), "The tournament goes to");
    assert_contains(message_text(tourney_last_message(family)), "Wins, then points difference");
}

FAMILY_TEST(a_match_that_is_ended_early_is_asked_about_at_the_bottom)
{
    tourney_start(family, 4);
    family_say(family, LINA, GROUP, "/stop");
    family_press(family, LINA, GROUP, "Yes");
    assert_contains(tourney_sheet(family), "Match 1 was ended early");
    for (GameId id; (id = family_game(family, GROUP).id);)
        family_finish_match_at(family, id);
    assert_contains(message_text(tourney_last_message(family)), "Match 1 was ended early");
    assert_non_null(message_button(tourney_last_message(family), "Play it again"));
}

FAMILY_TEST(a_robot_plays_for_a_drop_out_and_nobody_else_may)
{
    tourney_start(family, 5);
    family_press(family, LINA, GROUP, "Drop out");
    family_press(family, LINA, GROUP, "Yes, drop out");
    assert_lacks(tourney_sheet(family), "Lina &");
    assert_lacks(tourney_sheet(family), "& Lina");
    assert_null(message_button(scene_table(family), "Take a robot's seat"));
    static const int64_t HOPEFULS[] = {KARIM, LINA, ZOHRA};
    for (size_t i = 0; i < G_N_ELEMENTS(HOPEFULS); i++) {
        assert_refused(family, scene_forge(family, HOPEFULS[i], ACTION(VERB_JOIN)), "");
        for (Seat seat = 0; seat < MAX_SEATS; seat++)
            assert_refused(family, scene_forge(family, HOPEFULS[i], ACTION(VERB_SIT, .seat = seat)),
                           "");
    }
}

FAMILY_TEST(looking_at_it_enters_nobody_and_a_newcomer_s_length_is_asked_about)
{
    tourney_gather(family, 3, "100");
    family_say(family, YACINE, GROUP, "/score");
    book_press(family, YACINE, GROUP, "and more/Tournament");
    assert_lacks(tourney_sheet(family), "Yacine");

    family_say(family, YACINE, GROUP, "/tournament 500");
    assert_contains(tourney_sheet(family), "to 100");
    assert_contains(book_page(family, GROUP), "to 500");
    book_press(family, YACINE, GROUP, "change");
    assert_contains(tourney_sheet(family), "to 500");
    assert_contains(tourney_sheet(family), "4. Yacine");
}

FAMILY_TEST(its_list_can_change_the_game)
{
    tourney_gather(family, 4, "100");
    family_press(family, KARIM, GROUP, "Options");
    book_press(family, KARIM, GROUP, "Game/All Fives");
    assert_contains(tourney_sheet(family), "All Fives");
}

FAMILY_TEST(calling_it_off_is_asked_about_and_can_be_undone)
{
    tourney_start(family, 4);
    family_press(family, KARIM, GROUP, "Drop out");
    book_press(family, KARIM, GROUP, "Call it off");
    assert_contains(tourney_sheet(family), "Now playing");
    book_press(family, KARIM, GROUP, "Yes, call");
    assert_contains(tourney_sheet(family), "called off");
    family_press(family, LINA, GROUP, "Bring it back");
    assert_contains(tourney_sheet(family), "Matches to go: 3 of 3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(the_sheet_says_who_plays_who_is_next_and_who_rests),
        family_test(its_last_message_is_the_standings_with_the_winner),
        family_test(a_match_that_is_ended_early_is_asked_about_at_the_bottom),
        family_test(a_robot_plays_for_a_drop_out_and_nobody_else_may),
        family_test(looking_at_it_enters_nobody_and_a_newcomer_s_length_is_asked_about),
        family_test(its_list_can_change_the_game),
        family_test(calling_it_off_is_asked_about_and_can_be_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

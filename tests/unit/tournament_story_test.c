/* What a tournament tells the chat, whom it seats, and how it is played with real tiles. */
#include "storage/match/tournaments.h"
#include "storage/members.h"
#include "tests/support/pad_taps.h"
#include "tests/support/scene.h"

static const char *sheet(const Family *family)
{
    return scene_page_text(family, GROUP, PAGE_TOURNAMENT);
}

static const Message *last_message(const Family *family)
{
    guint last = family->messages->len - 1;
    while (((const Message *)family->messages->pdata[last])->deleted)
        last--;
    return family->messages->pdata[last];
}

/* Among five, Karim rests first. */
static void gather(Family *family, int people, const char *rules)
{
    family_say(family, AMINA, GROUP, phrase("/tournament %s", rules).text);
    for (int i = 1; i < people; i++)
        family_press(family, AMINA + i, GROUP, "Join");
}

static void start(Family *family, int people)
{
    gather(family, people, "1");
    family_say(family, AMINA, GROUP, "/deal");
}

FAMILY_TEST(the_sheet_says_who_plays_who_is_next_and_who_rests)
{
    start(family, 5);
    assert_contains(sheet(family), "Now playing: match 1");
    assert_contains(sheet(family), "Resting: Karim");
    assert_contains(sheet(family), "Next: match 2");
    family_press(family, KARIM, GROUP, "Schedule");
    assert_contains(book_page(family, GROUP), "Match 5");
}

FAMILY_TEST(its_last_message_is_the_standings_with_the_winner)
{
    start(family, 4);
    for (GameId id; (id = family_game(family, GROUP).id);)
        family_finish_match_at(family, id);
    assert_contains(message_text(last_message(family)), "The tournament goes to");
    assert_contains(message_text(last_message(family)), "Wins, then points difference");
}

FAMILY_TEST(a_match_that_is_ended_early_is_asked_about_at_the_bottom)
{
    start(family, 4);
    family_say(family, LINA, GROUP, "/stop");
    family_press(family, LINA, GROUP, "Yes");
    assert_contains(sheet(family), "Match 1 was ended early");
    for (GameId id; (id = family_game(family, GROUP).id);)
        family_finish_match_at(family, id);
    assert_contains(message_text(last_message(family)), "Match 1 was ended early");
    assert_non_null(message_button(last_message(family), "Play it again"));
}

FAMILY_TEST(a_robot_plays_for_a_drop_out_and_nobody_else_may)
{
    start(family, 5);
    family_press(family, LINA, GROUP, "Drop out");
    family_press(family, LINA, GROUP, "Yes, drop out");
    assert_lacks(sheet(family), "Lina &");
    assert_lacks(sheet(family), "& Lina");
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
    gather(family, 3, "100");
    family_say(family, YACINE, GROUP, "/score");
    book_press(family, YACINE, GROUP, "and more/Tournament");
    assert_lacks(sheet(family), "Yacine");

    family_say(family, YACINE, GROUP, "/tournament 500");
    assert_contains(sheet(family), "to 100");
    assert_contains(book_page(family, GROUP), "to 500");
    book_press(family, YACINE, GROUP, "change");
    assert_contains(sheet(family), "to 500");
    assert_contains(sheet(family), "4. Yacine");
}

FAMILY_TEST(its_list_can_change_the_game)
{
    gather(family, 4, "100");
    family_press(family, KARIM, GROUP, "Options");
    book_press(family, KARIM, GROUP, "Game/All Fives");
    assert_contains(sheet(family), "All Fives");
}

FAMILY_TEST(calling_it_off_is_asked_about_and_can_be_undone)
{
    start(family, 4);
    family_press(family, KARIM, GROUP, "Drop out");
    book_press(family, KARIM, GROUP, "Call it off");
    assert_contains(sheet(family), "Now playing");
    book_press(family, KARIM, GROUP, "Yes, call");
    assert_contains(sheet(family), "called off");
    family_press(family, LINA, GROUP, "Bring it back");
    assert_contains(sheet(family), "Matches to go: 3 of 3");
}

static void start_with_real_tiles(Family *family)
{
    gather(family, 4, "50");
    family_press(family, AMINA, GROUP, "Options");
    book_press(family, AMINA, GROUP, "real dominoes/Done");
    family_press(family, AMINA, GROUP, "Start");
}

FAMILY_TEST(with_real_tiles_each_match_is_a_pad_or_just_its_result)
{
    start_with_real_tiles(family);
    assert_int_equal(games_count_open(family->bot.db), 0);
    pad_type(family, "/pad Amina 55");
    assert_contains(sheet(family), "Matches to go: 2 of 3");

    family_press(family, KARIM, GROUP, "Just the result");
    book_press(family, KARIM, GROUP, "🔵/5/0/Next/2/0");
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "A month earlier"));
    book_press(family, KARIM, GROUP, "Save");
    assert_contains(sheet(family), "Matches to go: 1 of 3");

    pad_type(family, "/pad Amina 60");
    assert_contains(message_text(last_message(family)), "The tournament goes to Amina!");
    assert_contains(sheet(family), "1. Amina  3 (+145)");
    assert_int_equal(book_length(family, GROUP), 3);
}

static void drop_out(Family *family, int64_t user)
{
    family_press(family, user, GROUP, "Drop out");
    family_press(family, user, GROUP, "Yes, drop out");
}

FAMILY_TEST(with_real_tiles_a_guest_plays_for_a_drop_out_who_gains_nothing_by_it)
{
    start_with_real_tiles(family);
    drop_out(family, AMINA);
    const char *pad = scene_page_text(family, GROUP, PAGE_PAD);
    assert_lacks(pad, "Amina");
    assert_contains(pad, "🔴 Yacine & Guest");
    pad_type(family, "/pad Yacine 55");
    assert_contains(sheet(family), "Amina  0 (0)");
    family_press(family, AMINA, GROUP, "I am back");
    assert_contains(sheet(family), "Amina  0 (0)");
    assert_contains(scene_page_text(family, GROUP, PAGE_PAD), "Amina");
}

FAMILY_TEST(a_match_that_is_brought_back_does_not_seat_a_drop_out)
{
    start(family, 4);
    scene_forge(family, AMINA, ACTION(VERB_STOP));
    drop_out(family, LINA);
    family_press(family, AMINA, GROUP, "Bring it back");
    assert_int_not_equal(family_game_of(family, AMINA), 0);
    assert_int_equal(family_game_of(family, LINA), 0);
}

FAMILY_TEST(with_real_tiles_the_standings_follow_a_correction)
{
    start_with_real_tiles(family);
    pad_type(family, "/pad Amina 55");
    assert_contains(sheet(family), "Amina  1 (+55)");
    pad_type(family, "/history");
    book_press(family, AMINA, GROUP, "1/correct the rounds/1/7/0/Save");
    assert_contains(sheet(family), "Amina  1 (+70)");
}

FAMILY_TEST(a_match_that_has_not_begun_gives_way_to_one_that_is_brought_back)
{
    start(family, 4);
    GameId first = family_game_of(family, AMINA);
    scene_forge(family, AMINA, ACTION(VERB_STOP));
    GameId second = family_game_of(family, AMINA);
    family_press(family, AMINA, GROUP, "Bring it back");
    assert_int_equal(games_count_open(family->bot.db), 1);
    assert_int_equal(family_game_of(family, AMINA), first);
    assert_null(family_table_of(family, second));
    assert_lacks(message_text(family_table_of(family, first)), "Table ");
    assert_contains(scene_text(family, GROUP, POST_NOTE), "Match 2 had not begun");
    assert_contains(sheet(family), "Next: match 2");

    family_finish_match_at(family, first);
    assert_contains(sheet(family), "Now playing: match 2");
}

FAMILY_TEST(a_match_is_not_brought_back_while_its_players_are_in_the_middle_of_another)
{
    start(family, 4);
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
    start(family, 8);
    GameId hers = family_game_of(family, AMINA);
    drop_out(family, AMINA);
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
    assert_contains(sheet(family), "Robot &");
    assert_true(tournaments_load(family->bot.db, tournament.id, &tournament));
    family_finish_match_at(family, tournament.fixtures[next].game);
    assert_contains(sheet(family), "Amina  0 (0)");
}

FAMILY_TEST(with_real_tiles_a_blank_pad_gives_way_to_one_that_is_opened_again)
{
    start_with_real_tiles(family);
    pad_type(family, "/pad Amina 55");
    pad_type(family, "/history");
    book_press(family, AMINA, GROUP, "1/correct the rounds/1/5/Save");
    assert_contains(sheet(family), "Now playing: match 1");
    assert_contains(sheet(family), "Next: match 2");
    pad_type(family, "/pad Amina 50");
    assert_contains(sheet(family), "Amina  1 (+55)");
    assert_contains(sheet(family), "Now playing: match 2");
}

/* Amina is the only one with a phone. */
static void gather_guests(Family *family)
{
    gather(family, 1, "50");
    family_press(family, AMINA, GROUP, "Options");
    book_press(family, AMINA, GROUP, "real dominoes/Done");
    family_say(family, AMINA, GROUP, "/guest Mémé, Pépé");
    family_press(family, AMINA, GROUP, "Add the others");
    family_say(family, AMINA, GROUP, "/guest Tata");
    assert_contains(sheet(family), "4. Tata");
}

FAMILY_TEST(with_real_tiles_guests_are_entered_by_name_and_can_win)
{
    gather_guests(family);
    const Message *players = family_newest(family, GROUP, POST_MENU);
    Button leave = *message_button(players, "Tata");
    family_tap_data(family, AMINA, players, leave.action.text);
    family_tap_data(family, AMINA, players, leave.action.text);
    assert_lacks(sheet(family), "Tata");
    book_press(family, AMINA, GROUP, "Tata");

    family_wait(family, HOURS(30));
    Chat group;
    assert_true(chats_find(family->bot.db, GROUP, &group));
    members_forget_idle_guests(family->bot.db, group.id, family->bot.now);
    family_press(family, AMINA, GROUP, "Start");
    for (int i = 0; i < 3; i++)
        pad_type(family, "/pad Mémé 55");
    assert_contains(sheet(family), "The tournament goes to Mémé");
    assert_int_equal(book_length(family, GROUP), 3);
}

FAMILY_TEST(going_back_to_phones_takes_the_guests_off_the_list_and_says_so)
{
    gather_guests(family);
    family_press(family, AMINA, GROUP, "Options");
    assert_contains(family_press(family, AMINA, GROUP, "real dominoes").text, "off the list");
    assert_contains(sheet(family), "1. Amina");
    assert_lacks(sheet(family), "2.");
}

FAMILY_TEST(an_entrant_speaks_for_a_guest_and_anyone_does_once_only_guests_are_left)
{
    gather_guests(family);
    family_press(family, AMINA, GROUP, "Start");
    family_press(family, AMINA, GROUP, "Drop out");
    book_press(family, AMINA, GROUP, "A guest leaves/Tata");
    assert_contains(scene_text(family, GROUP, POST_NOTE), "Decided by Amina");
    assert_lacks(scene_page_text(family, GROUP, PAGE_PAD), "Tata");
    book_press(family, AMINA, GROUP, "Tata/Done");
    assert_contains(scene_page_text(family, GROUP, PAGE_PAD), "Tata");

    assert_contains(family_press(family, KARIM, GROUP, "Drop out").text, "those who are in");
    drop_out(family, AMINA);
    family_press(family, KARIM, GROUP, "Drop out");
    book_press(family, KARIM, GROUP, "A guest leaves/Tata");
    assert_lacks(scene_page_text(family, GROUP, PAGE_PAD), "Tata");
    family_press(family, KARIM, GROUP, "Drop out");
    book_press(family, KARIM, GROUP, "Call it off/Yes, call");
    assert_contains(sheet(family), "called off");
    assert_contains(family_press(family, AMINA, GROUP, "Bring it back").text, "It is back");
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
    start(family, 4);
    GameId first = family_game_of(family, AMINA);
    scene_forge(family, AMINA, ACTION(VERB_STOP));
    family_press(family, AMINA, GROUP, "Play it again");
    family_finish_match_at(family, family_game_of(family, AMINA));
    assert_contains(sheet(family), "Now playing: match 1");
    return first;
}

FAMILY_TEST(a_match_takes_the_place_of_its_replay_if_that_has_not_begun)
{
    GameId first = replay_the_first(family);
    family_press(family, AMINA, GROUP, "Bring it back");
    assert_int_equal(games_count_open(family->bot.db), 1);
    family_finish_match_at(family, first);
    assert_contains(sheet(family), "Matches to go: 1 of 3");
}

FAMILY_TEST(beside_a_replay_that_has_begun_it_is_said_not_to_count)
{
    GameId first = replay_the_first(family);
    family_move_at(family, family_game_of(family, AMINA));
    family_press(family, AMINA, GROUP, "Bring it back");
    assert_contains(scene_text(family, GROUP, POST_NOTE), "will not count there");
    family_finish_match_at(family, first);
    assert_contains(sheet(family), "Matches to go: 2 of 3");
}

FAMILY_TEST(a_closed_pad_takes_the_place_of_its_blank_replay)
{
    start_with_real_tiles(family);
    pad_type(family, "/pad Amina 20");
    family_press(family, AMINA, GROUP, "Close the pad");
    family_press(family, AMINA, GROUP, "Yes");
    family_press(family, AMINA, GROUP, "Play it again");
    pad_type(family, "/pad Karim 55");
    assert_contains(sheet(family), "Now playing: match 1");
    family_press(family, AMINA, GROUP, "Bring it back");
    pad_type(family, "/pad Amina 35");
    assert_contains(sheet(family), "Matches to go: 1 of 3");
}

FAMILY_TEST(a_correction_that_reopens_a_pad_beside_another_says_which_comes_first)
{
    start_with_real_tiles(family);
    pad_type(family, "/pad Amina 55");
    pad_type(family, "/pad Amina 10");
    assert_lacks(sheet(family), "Finish that one first");
    family_press(family, AMINA, GROUP, "Correct it");
    book_press(family, AMINA, GROUP, "correct the rounds/1/5/Save");
    assert_contains(sheet(family), "Some of them are in match 1 too. Finish that one first.");
}

FAMILY_TEST(the_sheet_and_the_schedule_name_whoever_is_on_the_pad)
{
    start_with_real_tiles(family);
    pad_type(family, "/pad Amina 20");
    drop_out(family, AMINA);
    assert_contains(sheet(family), "🔴 Yacine & Amina");
    pad_type(family, "/pad Amina 35");
    pad_type(family, "/pad Karim 20");
    family_press(family, AMINA, GROUP, "I am back");
    pad_type(family, "/pad Lina 60");
    assert_contains(sheet(family), "Amina  1 (+55)");
    family_press(family, AMINA, GROUP, "Schedule");
    assert_contains(book_page(family, GROUP), "🏆 Yacine & Amina  55");
    assert_contains(book_page(family, GROUP), "🏆 Lina & Guest  60");
}

FAMILY_TEST(coming_back_leaves_the_same_match_on_the_real_table)
{
    start_with_real_tiles(family);
    drop_out(family, AMINA);
    family_press(family, KARIM, GROUP, "Close the pad");
    family_press(family, KARIM, GROUP, "Play it again");
    family_press(family, AMINA, GROUP, "I am back");
    assert_contains(sheet(family), "Now playing: match 2");
    assert_contains(scene_page_text(family, GROUP, PAGE_PAD), "Lina & Amina");
}

FAMILY_TEST(the_sheet_has_the_way_back_for_as_long_as_it_lasts)
{
    start(family, 4);
    assert_null(message_button(sheet_message(family), "I am back"));
    drop_out(family, LINA);
    family_wait(family, DAYS(8));
    assert_true(family_tap(family, ZOHRA, sheet_message(family), "I am back").popup);
    assert_contains(family_tap(family, LINA, sheet_message(family), "I am back").text, "Welcome");
    assert_int_not_equal(family_game_of(family, LINA), 0);
    assert_null(message_button(sheet_message(family), "I am back"));
}

FAMILY_TEST(a_skipped_pad_does_not_count_once_the_next_tournament_is_open)
{
    start_with_real_tiles(family);
    pad_type(family, "/pad Amina 20");
    family_press(family, AMINA, GROUP, "Close the pad");
    family_press(family, AMINA, GROUP, "Yes");
    family_press(family, AMINA, GROUP, "Skip it");
    pad_type(family, "/pad Karim 55");
    pad_type(family, "/pad Karim 55");
    family_say(family, AMINA, GROUP, "/tournament");
    family_press(family, AMINA, GROUP, "Bring it back");
    assert_contains(scene_text(family, GROUP, POST_NOTE), "will not count there");
    pad_type(family, "/pad Amina 35");
    Tournament first;
    assert_true(tournaments_load(family->bot.db, 1, &first));
    assert_int_equal(first.fixtures[0].state, FIXTURE_SKIPPED);
}

FAMILY_TEST(the_players_of_its_pads_cannot_be_changed_behind_the_standings)
{
    start_with_real_tiles(family);
    Action page = action_read(
        message_button(family_newest(family, GROUP, POST_SCOREBOARD), "More")->action.text);
    family_press(family, AMINA, GROUP, "More");
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "Change the players"));
    book_tap(family, AMINA, GROUP, ACTION(PAGE_FIX_PLAYERS, .pad = page.pad, .place = 1));
    assert_contains(
        family_tap(family, AMINA, family_newest(family, GROUP, POST_MENU), "Karim").text,
        "the schedule says");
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
        family_test(with_real_tiles_each_match_is_a_pad_or_just_its_result),
        family_test(with_real_tiles_a_guest_plays_for_a_drop_out_who_gains_nothing_by_it),
        family_test(a_match_that_is_brought_back_does_not_seat_a_drop_out),
        family_test(with_real_tiles_the_standings_follow_a_correction),
        family_test(a_match_that_has_not_begun_gives_way_to_one_that_is_brought_back),
        family_test(a_match_is_not_brought_back_while_its_players_are_in_the_middle_of_another),
        family_test(whoever_comes_back_is_in_one_match_and_has_no_part_in_a_robot_s),
        family_test(with_real_tiles_a_blank_pad_gives_way_to_one_that_is_opened_again),
        family_test(with_real_tiles_guests_are_entered_by_name_and_can_win),
        family_test(going_back_to_phones_takes_the_guests_off_the_list_and_says_so),
        family_test(an_entrant_speaks_for_a_guest_and_anyone_does_once_only_guests_are_left),
        family_test(a_match_takes_the_place_of_its_replay_if_that_has_not_begun),
        family_test(beside_a_replay_that_has_begun_it_is_said_not_to_count),
        family_test(a_closed_pad_takes_the_place_of_its_blank_replay),
        family_test(a_correction_that_reopens_a_pad_beside_another_says_which_comes_first),
        family_test(the_sheet_and_the_schedule_name_whoever_is_on_the_pad),
        family_test(coming_back_leaves_the_same_match_on_the_real_table),
        family_test(the_sheet_has_the_way_back_for_as_long_as_it_lasts),
        family_test(a_skipped_pad_does_not_count_once_the_next_tournament_is_open),
        family_test(the_players_of_its_pads_cannot_be_changed_behind_the_standings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

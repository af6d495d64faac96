/* A tournament that is played with real tiles, and its guests. */
#include "bot/chat/book/tally_page.h"
#include "storage/match/tournaments.h"
#include "storage/members.h"
#include "tests/support/pad_taps.h"
#include "tests/support/scene.h"
#include "tests/support/tourney.h"

static void start_with_real_tiles(Family *family)
{
    tourney_gather(family, 4, "50");
    family_press(family, AMINA, GROUP, "Options");
    book_press(family, AMINA, GROUP, "real dominoes/Done");
    family_press(family, AMINA, GROUP, "Start");
}

FAMILY_TEST(with_real_tiles_each_match_is_a_pad_or_just_its_result)
{
    start_with_real_tiles(family);
    assert_int_equal(games_count_open(family->bot.db), 0);
    pad_type(family, "/pad Amina 55");
    assert_contains(tourney_sheet(family), "Matches to go: 2 of 3");

    family_press(family, KARIM, GROUP, "Just the result");
    book_press(family, KARIM, GROUP, "🔵/5/0/Next/2/0");
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "A month earlier"));
    book_press(family, KARIM, GROUP, "Save");
    assert_contains(tourney_sheet(family), "Matches to go: 1 of 3");

    pad_type(family, "/pad Amina 60");
    assert_contains(message_text(tourney_last_message(family)), "The tournament goes to Amina!");
    assert_contains(tourney_sheet(family), "1. Amina  3 (+145)");
    assert_int_equal(book_length(family, GROUP), 3);
}

FAMILY_TEST(with_real_tiles_a_guest_plays_for_a_drop_out_who_gains_nothing_by_it)
{
    start_with_real_tiles(family);
    tourney_drop_out(family, AMINA);
    const char *pad = scene_page_text(family, GROUP, PAGE_PAD);
    assert_lacks(pad, "Amina");
    assert_contains(pad, "🔴 Yacine & Guest");
    pad_type(family, "/pad Yacine 55");
    assert_contains(tourney_sheet(family), "Amina  0 (0)");
    family_press(family, AMINA, GROUP, "I am back");
    assert_contains(tourney_sheet(family), "Amina  0 (0)");
    assert_contains(scene_page_text(family, GROUP, PAGE_PAD), "Amina");
}

FAMILY_TEST(with_real_tiles_the_standings_follow_a_correction)
{
    start_with_real_tiles(family);
    pad_type(family, "/pad Amina 55");
    assert_contains(tourney_sheet(family), "Amina  1 (+55)");
    pad_type(family, "/history");
    book_press(family, AMINA, GROUP, "1/correct the rounds/1/7/0/Save");
    assert_contains(tourney_sheet(family), "Amina  1 (+70)");
}

FAMILY_TEST(with_real_tiles_a_blank_pad_gives_way_to_one_that_is_opened_again)
{
    start_with_real_tiles(family);
    pad_type(family, "/pad Amina 55");
    pad_type(family, "/history");
    book_press(family, AMINA, GROUP, "1/correct the rounds/1/5/Save");
    assert_contains(tourney_sheet(family), "Now playing: match 1");
    assert_contains(tourney_sheet(family), "Next: match 2");
    pad_type(family, "/pad Amina 50");
    assert_contains(tourney_sheet(family), "Amina  1 (+55)");
    assert_contains(tourney_sheet(family), "Now playing: match 2");
}

/* Amina is the only one with a phone. */
static void gather_guests(Family *family)
{
    tourney_gather(family, 1, "50");
    family_press(family, AMINA, GROUP, "Options");
    book_press(family, AMINA, GROUP, "real dominoes/Done");
    family_say(family, AMINA, GROUP, "/guest Mémé, Pépé");
    family_press(family, AMINA, GROUP, "Add the others");
    family_say(family, AMINA, GROUP, "/guest Tata");
    assert_contains(tourney_sheet(family), "4. Tata");
}

FAMILY_TEST(with_real_tiles_guests_are_entered_by_name_and_can_win)
{
    gather_guests(family);
    const Message *players = family_newest(family, GROUP, POST_MENU);
    Button leave = *message_button(players, "Tata");
    family_tap_data(family, AMINA, players, leave.action.text);
    family_tap_data(family, AMINA, players, leave.action.text);
    assert_lacks(tourney_sheet(family), "Tata");
    book_press(family, AMINA, GROUP, "Tata");

    family_wait(family, HOURS(30));
    Chat group;
    assert_true(chats_find(family->bot.db, GROUP, &group));
    members_forget_idle_guests(family->bot.db, group.id, family->bot.now);
    family_press(family, AMINA, GROUP, "Start");
    for (int i = 0; i < 3; i++)
        pad_type(family, "/pad Mémé 55");
    assert_contains(tourney_sheet(family), "The tournament goes to Mémé");
    assert_int_equal(book_length(family, GROUP), 3);
}

FAMILY_TEST(going_back_to_phones_takes_the_guests_off_the_list_and_says_so)
{
    gather_guests(family);
    family_press(family, AMINA, GROUP, "Options");
    assert_contains(family_press(family, AMINA, GROUP, "real dominoes").text, "off the list");
    assert_contains(tourney_sheet(family), "1. Amina");
    assert_lacks(tourney_sheet(family), "2.");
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
    tourney_drop_out(family, AMINA);
    family_press(family, KARIM, GROUP, "Drop out");
    book_press(family, KARIM, GROUP, "A guest leaves/Tata");
    assert_lacks(scene_page_text(family, GROUP, PAGE_PAD), "Tata");
    family_press(family, KARIM, GROUP, "Drop out");
    book_press(family, KARIM, GROUP, "Call it off/Yes, call");
    assert_contains(tourney_sheet(family), "called off");
    assert_contains(family_press(family, AMINA, GROUP, "Bring it back").text, "It is back");
}

FAMILY_TEST(a_closed_pad_takes_the_place_of_its_blank_replay)
{
    start_with_real_tiles(family);
    pad_type(family, "/pad Amina 20");
    family_press(family, AMINA, GROUP, "Close the pad");
    family_press(family, AMINA, GROUP, "Yes");
    family_press(family, AMINA, GROUP, "Play it again");
    pad_type(family, "/pad Karim 55");
    assert_contains(tourney_sheet(family), "Now playing: match 1");
    family_press(family, AMINA, GROUP, "Bring it back");
    pad_type(family, "/pad Amina 35");
    assert_contains(tourney_sheet(family), "Matches to go: 1 of 3");
}

FAMILY_TEST(a_correction_that_reopens_a_pad_beside_another_says_which_comes_first)
{
    start_with_real_tiles(family);
    pad_type(family, "/pad Amina 55");
    pad_type(family, "/pad Amina 10");
    assert_lacks(tourney_sheet(family), "Finish that one first");
    family_press(family, AMINA, GROUP, "Correct it");
    book_press(family, AMINA, GROUP, "correct the rounds/1/5/Save");
    assert_contains(tourney_sheet(family),
                    "Some of them are in match 1 too. Finish that one first.");
}

FAMILY_TEST(the_sheet_and_the_schedule_name_whoever_is_on_the_pad)
{
    start_with_real_tiles(family);
    pad_type(family, "/pad Amina 20");
    tourney_drop_out(family, AMINA);
    assert_contains(tourney_sheet(family), "🔴 Yacine & Amina");
    pad_type(family, "/pad Amina 35");
    pad_type(family, "/pad Karim 20");
    family_press(family, AMINA, GROUP, "I am back");
    pad_type(family, "/pad Lina 60");
    assert_contains(tourney_sheet(family), "Amina  1 (+55)");
    family_press(family, AMINA, GROUP, "Schedule");
    assert_contains(book_page(family, GROUP), "🏆 Yacine & Amina  55");
    assert_contains(book_page(family, GROUP), "🏆 Lina & Guest  60");
}

FAMILY_TEST(coming_back_leaves_the_same_match_on_the_real_table)
{
    start_with_real_tiles(family);
    tourney_drop_out(family, AMINA);
    family_press(family, KARIM, GROUP, "Close the pad");
    family_press(family, KARIM, GROUP, "Play it again");
    family_press(family, AMINA, GROUP, "I am back");
    assert_contains(tourney_sheet(family), "Now playing: match 2");
    assert_contains(scene_page_text(family, GROUP, PAGE_PAD), "Lina & Amina");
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

FAMILY_TEST(its_players_cannot_change_sides_behind_the_standings)
{
    start_with_real_tiles(family);
    family_press(family, AMINA, GROUP, "More");
    book_press(family, AMINA, GROUP, "Change the players/Yacine");
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "Karim"));
    assert_contains(family_tap_data(family, AMINA, family_newest(family, GROUP, POST_MENU),
                                    action_spell(ACTION(VERB_FIX_PLAYER,
                                                        .member = member_to_argument(
                                                            book_member(family, GROUP, KARIM))))
                                        .text)
                        .text,
                    "the schedule says");
}

FAMILY_TEST(whoever_played_as_the_guest_can_be_named_and_an_entrant_then_has_her_result)
{
    start_with_real_tiles(family);
    family_say(family, AMINA, GROUP, "/guest Mémé");
    tourney_drop_out(family, AMINA);
    tourney_drop_out(family, KARIM);
    pad_type(family, "/pad Yacine 20");
    family_press(family, AMINA, GROUP, "I am back");
    family_press(family, AMINA, GROUP, "More");
    book_press(family, AMINA, GROUP, "Change the players/🔵 Guest");
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "Amina"));
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "Yacine"));
    book_press(family, AMINA, GROUP, "Mémé");
    pad_type(family, "/pad Yacine 35");
    assert_contains(tourney_sheet(family), "Amina  0 (0)");

    pad_type(family, "/history");
    book_press(family, AMINA, GROUP, "1/Change the players/🔴 Guest/Amina");
    assert_contains(book_page(family, GROUP), "Mémé");
    assert_contains(tourney_sheet(family), "Amina  1 (+55)");
    assert_contains(tourney_sheet(family), "Lina  0 (-55)");
    assert_contains(tourney_sheet(family), "Karim  0 (0)");

    book_press(family, AMINA, GROUP, "Change the players/🔴 Amina/Guest");
    assert_contains(tourney_sheet(family), "Amina  0 (0)");
    assert_contains(tourney_sheet(family), "Yacine  1 (+55)");
}

FAMILY_TEST(nobody_has_the_title_while_its_final_is_open_again)
{
    start_with_real_tiles(family);
    for (int i = 0; i < 3; i++)
        pad_type(family, "/pad Amina 55");
    const Message *result = family->messages->pdata[family->messages->len - 1];
    assert_contains(message_text(result), "The tournament goes to Amina");
    family_say(family, AMINA, GROUP, "/tournament");
    family_press(family, AMINA, GROUP, "Undo");
    assert_contains(message_text(result), "Match 3 is open again");
    assert_int_equal(pad_count(family, "SELECT sum(is_winner) FROM entrants"), 0);
    pad_type(family, "/pad Amina 60");
    assert_contains(message_text(result), "The tournament goes to Amina");
}

FAMILY_TEST(just_the_result_of_a_match_of_one_round_is_no_shut_out)
{
    tourney_gather(family, 4, "1");
    family_press(family, AMINA, GROUP, "Options");
    book_press(family, AMINA, GROUP, "real dominoes/Done");
    family_press(family, AMINA, GROUP, "Start");
    family_press(family, KARIM, GROUP, "Just the result");
    book_press(family, KARIM, GROUP, "🔵/2/3/Next/0/Save");
    assert_contains(tourney_sheet(family), "Karim  1 (+23)");
    assert_int_equal(pad_count(family, "SELECT sum(shut_out) FROM entries"), 0);
    assert_int_equal(pad_count(family, "SELECT sum(shut_outs) FROM tallies"), 0);
}

FAMILY_TEST(the_last_of_the_schedule_s_players_stays_on_its_pad)
{
    start_with_real_tiles(family);
    for (int64_t user = KARIM; user <= YACINE; user++)
        tourney_drop_out(family, user);
    family_press(family, AMINA, GROUP, "More");
    book_press(family, AMINA, GROUP, "Change the players");
    assert_non_null(message_button(family_newest(family, GROUP, POST_MENU), "Guest"));
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "Amina"));
}

FAMILY_TEST(the_title_names_only_those_who_have_it_and_says_so_if_its_result_is_gone)
{
    tourney_gather(family, 4, "50");
    family_press(family, AMINA, GROUP, "Options");
    book_press(family, AMINA, GROUP, "Fixed pairs/real dominoes/Done");
    family_press(family, AMINA, GROUP, "Start");
    tourney_drop_out(family, KARIM);
    pad_type(family, "/pad Amina 55");
    const Message *result = tourney_last_message(family);
    assert_contains(message_text(result), "The tournament goes to Amina!");

    family_say(family, AMINA, GROUP, "/tournament");
    pad_type(family, "/history");
    book_press(family, AMINA, GROUP, "1/Take it out/Yes");
    assert_contains(tourney_sheet(family), "No result is left");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(with_real_tiles_each_match_is_a_pad_or_just_its_result),
        family_test(with_real_tiles_a_guest_plays_for_a_drop_out_who_gains_nothing_by_it),
        family_test(with_real_tiles_the_standings_follow_a_correction),
        family_test(with_real_tiles_a_blank_pad_gives_way_to_one_that_is_opened_again),
        family_test(with_real_tiles_guests_are_entered_by_name_and_can_win),
        family_test(going_back_to_phones_takes_the_guests_off_the_list_and_says_so),
        family_test(an_entrant_speaks_for_a_guest_and_anyone_does_once_only_guests_are_left),
        family_test(a_closed_pad_takes_the_place_of_its_blank_replay),
        family_test(a_correction_that_reopens_a_pad_beside_another_says_which_comes_first),
        family_test(the_sheet_and_the_schedule_name_whoever_is_on_the_pad),
        family_test(coming_back_leaves_the_same_match_on_the_real_table),
        family_test(a_skipped_pad_does_not_count_once_the_next_tournament_is_open),
        family_test(its_players_cannot_change_sides_behind_the_standings),
        family_test(whoever_played_as_the_guest_can_be_named_and_an_entrant_then_has_her_result),
        family_test(nobody_has_the_title_while_its_final_is_open_again),
        family_test(just_the_result_of_a_match_of_one_round_is_no_shut_out),
        family_test(the_last_of_the_schedule_s_players_stays_on_its_pad),
        family_test(the_title_names_only_those_who_have_it_and_says_so_if_its_result_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

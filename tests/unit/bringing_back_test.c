/* Whatever is ended or removed says who did it, and can be brought back for seven days. */
#include <string.h>

#include "tests/support/invariants.h"
#include "tests/support/pad_taps.h"
#include "tests/support/scene.h"
#include "tests/support/test.h"

static void stop(Family *family, int64_t user)
{
    family_say(family, user, GROUP, "/stop");
    family_press(family, user, GROUP, "Yes, ");
}

static Answer bring_back(Family *family, int64_t user)
{
    Answer answer = family_press(family, user, GROUP, "Bring it back");
    family_wait(family, SECONDS(1));
    assert_string_equal(invariants_broken(family->bot.db), "");
    return answer;
}

FAMILY_TEST(a_match_that_one_player_ended_goes_on_as_it_stood)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    const char *before = scene_state(family);
    TileSet line = family_game(family, GROUP).round.line.played;
    guint first = family->messages->len;
    stop(family, KARIM);
    const Message *told = family_newest(family, GROUP, POST_BULLETIN);
    assert_contains(message_text(told), "Karim ended the match.");
    book_tap(family, KARIM, GROUP,
             ACTION(PAGE_REPLAY, .key = family_game_by_id(family, 1).key, .round = 1));
    for (guint i = first; i < family->messages->len; i++)
        assert_int_equal(tiles_named_in(message_text(family->messages->pdata[i])) & ~line, 0);

    family_restart(family, DAYS(6));
    ActionText button = message_button(told, "Bring it back")->action;
    assert_contains(bring_back(family, OMAR).text, "those who took part");
    bring_back(family, LINA);
    assert_contains(family_tap_data(family, AMINA, told, button.text).text, "back already");
    assert_string_equal(scene_state(family), before);
    assert_contains(message_text(told), "Lina brought it back.");
    family_finish_match(family, GROUP);
    assert_int_equal(book_length(family, GROUP), 1);
}

FAMILY_TEST(points_scored_in_play_count_once_after_a_match_is_brought_back)
{
    family_start(family, GROUP, "fives 500", 2);
    while (!family_game(family, GROUP).round.scored[0])
        family_move(family, GROUP);
    const char *table = message_text(scene_table(family));
    stop(family, KARIM);
    bring_back(family, AMINA);
    assert_memory_equal(message_text(scene_table(family)), table,
                        (size_t)(strstr(table, "Round") - table));
}

FAMILY_TEST(after_seven_days_nothing_comes_back_and_nothing_is_kept_for_it)
{
    pad_gather(family);
    pad_type_with_guests(family, AMINA, GROUP, "/pad Amina vs Omar");
    pad_type(family, "/pad Omar 100");
    pad_type(family, "/history");
    book_press(family, AMINA, GROUP, "1/Take it out/Yes");
    pad_type(family, "/pad Amina vs Karim");
    pad_tap(family, AMINA, "Close the pad");
    family_wait(family, DAYS(7));
    assert_contains(bring_back(family, AMINA).text, "no longer");
    family_say(family, AMINA, GROUP, "/new");
    family_wait(family, DAYS(3));
    pad_type(family, "/help");
    family_wait(family, HOURS(2));
    assert_int_equal(
        pad_count(
            family,
            "SELECT (SELECT count(*) FROM pads) + (SELECT count(*) FROM removed_sides) + count(*) FROM removals"),
        0);
    assert_int_equal(pad_guests(family), 0);
}

FAMILY_TEST(whoever_left_meanwhile_gets_no_seat_and_whoever_saw_a_hand_gets_no_other)
{
    scene_start(family, 3, AMINA_TO_PLAY);
    family_say(family, OMAR, GROUP, "/join");
    scene_leave_group(family, OMAR);
    stop(family, KARIM);
    scene_leave_group(family, LINA);
    bring_back(family, AMINA);
    Game game = family_game(family, GROUP);
    assert_int_equal(family_player(family, &game, 2), 0);
    family_say(family, OMAR, GROUP, "/board");
    assert_contains(scene_forge(family, OMAR, ACTION(VERB_SIT, .seat = 2)).text,
                    "seen another hand");
}

FAMILY_TEST(a_private_chat_still_holds_one_table)
{
    family_start(family, AMINA, "", 1);
    family_say(family, AMINA, AMINA, "/stop");
    family_press(family, AMINA, AMINA, "Yes, end it");
    family_say(family, AMINA, AMINA, "/new");
    assert_contains(family_press(family, AMINA, AMINA, "Bring it back").text,
                    "already being played");
}

FAMILY_TEST(a_pad_that_a_bystander_closed_comes_back_with_its_score)
{
    pad_start(family, USUAL_SIDES);
    pad_type(family, "/pad Lina 60");
    pad_type(family, "/pad Karim 35");
    const char *before = pad_text(family);
    pad_tap(family, GUEST, "Close the pad");
    book_press(family, GUEST, GROUP, "No, play on");
    book_press(family, GUEST, GROUP, "Close the pad/Yes, close it");
    assert_null(pad_message(family));
    assert_contains(pad_bulletin(family),
                    "Samir closed the score pad.\n🔴 Amina & Lina  60\n🔵 Karim & Yacine  35");
    assert_contains(pad_reply(family, "/pad Lina 50"), "No score is being kept");
    bring_back(family, YACINE);
    assert_string_equal(pad_text(family), before);
}

FAMILY_TEST(rounds_that_were_undone_come_back_in_their_places)
{
    pad_start(family, USUAL_SIDES);
    pad_tap(family, LINA, "🔴/5/Add/🔵/6/Add");
    const char *before = pad_text(family);
    pad_tap(family, GUEST, "Undo/Undo");
    assert_contains(pad_text(family), "Samir took a round off the pad:\n🔴 Amina & Lina +5");
    pad_type(family, "/pad");
    pad_type(family, "/history");
    book_press(family, AMINA, GROUP, "Removed this week/2");
    assert_contains(pad_text(family), "Round 1: 🔵 +6");
    pad_type(family, "/history");
    book_press(family, AMINA, GROUP, "Removed this week/1");
    assert_string_equal(pad_text(family), before);
}

FAMILY_TEST(an_entry_comes_back_with_its_rounds_its_records_and_its_guests)
{
    pad_gather(family);
    pad_type_with_guests(family, LINA, GROUP, "/pad Lina vs Omar");
    pad_type(family, "/pad Omar 100");
    const char *records = pad_book_page(family, "and more/Records");
    const char *entry = pad_book_page(family, "Past matches/1");
    book_press(family, LINA, GROUP, "Take it out/Yes");
    pad_type(family, "/pad Amina vs Karim");
    assert_contains(book_score(family, GROUP), "No match");
    bring_back(family, LINA);
    assert_contains(pad_bulletin(family),
                    "🏆 Omar (guest)  100\n▫️ Lina  0\n\nLina brought it back.");
    assert_string_equal(pad_book_page(family, "and more/Records"), records);
    assert_string_equal(pad_book_page(family, "Past matches/1"), entry);
}

FAMILY_TEST(erasing_the_book_is_final)
{
    pad_start(family, "/pad Amina beat Karim today");
    book_press(family, AMINA, GROUP, "Correct it/Take it out/Yes");
    family->admin = AMINA;
    pad_type(family, "/settings");
    book_press(family, AMINA, GROUP, "Privacy/Erase the score book/Yes");
    assert_contains(bring_back(family, AMINA).text, "no longer");
    assert_int_equal(pad_count(family, "SELECT count(*) FROM removed_sides"), 0);
}

static void begin_tournament(Family *family)
{
    family_say(family, AMINA, GROUP, "/tournament 1");
    for (int64_t user = KARIM; user <= YACINE; user++)
        family_press(family, user, GROUP, "Join");
    family_say(family, AMINA, GROUP, "/deal");
}

static void finish_tournament(Family *family)
{
    for (GameId id; (id = family_game(family, GROUP).id);)
        family_finish_match_at(family, id);
    assert_contains(scene_page_text(family, GROUP, PAGE_TOURNAMENT), "The tournament goes to");
    assert_int_equal(book_length(family, GROUP), 3);
}

FAMILY_TEST(a_tournament_that_was_called_off_goes_on_with_what_was_played_meanwhile)
{
    begin_tournament(family);
    book_press(family, KARIM, GROUP, "Drop out/Call it off/Yes, call");
    assert_contains(pad_bulletin(family), "Karim called the tournament off.");
    family_finish_match(family, GROUP);
    bring_back(family, LINA);
    finish_tournament(family);
}

FAMILY_TEST(a_tournaments_match_that_is_brought_back_counts_in_it)
{
    begin_tournament(family);
    stop(family, KARIM);
    family_press(family, KARIM, GROUP, "Skip it");
    assert_contains(scene_text(family, GROUP, POST_NOTE), "Karim skipped match 1");
    bring_back(family, LINA);
    finish_tournament(family);
}

static void concede(Family *family, int64_t user, int64_t partner)
{
    book_press(family, user, GROUP, "More/This match/Concede/Yes, concede");
    if (partner)
        family_press(family, partner, GROUP, "Concede");
}

FAMILY_TEST(a_conceded_match_leaves_the_book_and_goes_on_as_it_stood)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    const char *before = scene_state(family);
    concede(family, KARIM, YACINE);
    const Message *ending = family_newest(family, GROUP, POST_ENDING);
    assert_int_equal(book_length(family, GROUP), 1);
    family_restart(family, DAYS(6));
    assert_contains(bring_back(family, OMAR).text, "those who took part");
    bring_back(family, YACINE);
    assert_true(ending->deleted);
    assert_contains(pad_bulletin(family), "Yacine brought it back.");
    assert_string_equal(scene_state(family), before);
    assert_int_equal(book_length(family, GROUP), 0);
    family_finish_match(family, GROUP);
    assert_int_equal(book_length(family, GROUP), 1);
    assert_lacks(scene_text(family, GROUP, POST_ENDING), "conceded");
    assert_string_equal(invariants_broken(family->bot.db), "");
}

FAMILY_TEST(after_seven_days_a_concession_stands)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    concede(family, KARIM, YACINE);
    family_wait(family, DAYS(7));
    assert_contains(bring_back(family, KARIM).text, "no longer");
    pad_type(family, "/help");
    family_wait(family, HOURS(2));
    assert_int_equal(book_length(family, GROUP), 1);
    assert_int_equal(pad_count(family, "SELECT count(*) FROM posts WHERE kind = 2"), 0);
}

FAMILY_TEST(conceding_a_tournaments_last_match_can_be_undone_with_its_winner)
{
    begin_tournament(family);
    family_finish_match_at(family, family_game(family, GROUP).id);
    family_finish_match_at(family, family_game(family, GROUP).id);
    Game last = family_game(family, GROUP);
    concede(family, family_player(family, &last, 0), family_player(family, &last, 2));
    assert_int_equal(pad_count(family, "SELECT max(is_winner) FROM entrants"), 1);
    bring_back(family, AMINA);
    assert_int_equal(pad_count(family, "SELECT max(is_winner) FROM entrants"), 0);
    for (guint i = 0; i < family->messages->len; i++) {
        const Message *message = family->messages->pdata[i];
        if (!message->deleted)
            assert_lacks(message_text(message), "The tournament goes to");
    }
    finish_tournament(family);
}

FAMILY_TEST(a_closed_lobby_comes_back_with_its_rules_its_seats_and_its_queue)
{
    family_say(family, AMINA, GROUP, "/new latin 150");
    for (int64_t user = KARIM; user <= OMAR; user++)
        family_say(family, user, GROUP, "/join");
    const char *before = message_text(scene_table(family));
    ActionText join = message_button(scene_table(family), "Join")->action;
    stop(family, KARIM);
    assert_contains(pad_bulletin(family), "Karim closed the table.");
    assert_contains(
        family_tap_data(family, NADIA, family_newest(family, GROUP, POST_BULLETIN), join.text).text,
        "That game is over");
    bring_back(family, LINA);
    assert_string_equal(message_text(scene_table(family)), before);

    stop(family, KARIM);
    family_wait(family, DAYS(8));
    pad_type(family, "/help");
    family_wait(family, HOURS(2));
    assert_int_equal(pad_count(family, "SELECT count(*) FROM games"), 0);
}

FAMILY_TEST(whoever_dropped_out_can_come_back_to_her_seat_and_nobody_else_can_do_it_for_her)
{
    begin_tournament(family);
    const char *before = scene_state(family);
    book_press(family, LINA, GROUP, "Drop out/Yes, drop out");
    assert_int_equal(family_game_of(family, LINA), 0);
    assert_contains(family_press(family, AMINA, GROUP, "I am back").text, "That is for Lina.");
    family_press(family, LINA, GROUP, "I am back");
    assert_contains(pad_bulletin(family), "Lina is back in the tournament.");
    assert_string_equal(scene_state(family), before);
    finish_tournament(family);
    assert_int_equal(pad_count(family, "SELECT max(dropped_out) FROM entrants"), 0);
}

FAMILY_TEST(a_tournament_that_everyone_left_goes_on_for_the_first_who_comes_back)
{
    begin_tournament(family);
    for (int64_t user = AMINA; user <= YACINE; user++)
        book_press(family, user, GROUP, "Drop out/Yes, drop out");
    assert_int_equal(family_game(family, GROUP).id, 0);
    family_press(family, YACINE, GROUP, "I am back");
    family_wait(family, SECONDS(1));
    assert_int_not_equal(family_game_of(family, YACINE), 0);
    assert_string_equal(invariants_broken(family->bot.db), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_match_that_one_player_ended_goes_on_as_it_stood),
        family_test(points_scored_in_play_count_once_after_a_match_is_brought_back),
        family_test(after_seven_days_nothing_comes_back_and_nothing_is_kept_for_it),
        family_test(whoever_left_meanwhile_gets_no_seat_and_whoever_saw_a_hand_gets_no_other),
        family_test(a_private_chat_still_holds_one_table),
        family_test(a_pad_that_a_bystander_closed_comes_back_with_its_score),
        family_test(rounds_that_were_undone_come_back_in_their_places),
        family_test(an_entry_comes_back_with_its_rounds_its_records_and_its_guests),
        family_test(erasing_the_book_is_final),
        family_test(a_tournament_that_was_called_off_goes_on_with_what_was_played_meanwhile),
        family_test(a_tournaments_match_that_is_brought_back_counts_in_it),
        family_test(a_conceded_match_leaves_the_book_and_goes_on_as_it_stood),
        family_test(after_seven_days_a_concession_stands),
        family_test(conceding_a_tournaments_last_match_can_be_undone_with_its_winner),
        family_test(a_closed_lobby_comes_back_with_its_rules_its_seats_and_its_queue),
        family_test(
            whoever_dropped_out_can_come_back_to_her_seat_and_nobody_else_can_do_it_for_her),
        family_test(a_tournament_that_everyone_left_goes_on_for_the_first_who_comes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

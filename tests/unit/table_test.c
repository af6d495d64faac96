/* A group's table and its results, by taps. */
#include "bot/scheduler/scheduler.h"
#include "storage/db/sql.h"
#include "tests/support/scene.h"

FAMILY_TEST(a_whole_match_needs_no_typing)
{
    family_send(family, family_event(family, EVENT_BOT_ADDED, AMINA, GROUP));
    family_press(family, AMINA, GROUP, "New game");
    for (int64_t user = KARIM; user <= YACINE; user++)
        family_press(family, user, GROUP, "Join");
    scene_tap_under(family, AMINA, "Options/Length/To 50/Done");
    family_press(family, LINA, GROUP, "Deal");
    family_finish_match(family, GROUP);

    const Message *ending = family_newest(family, GROUP, POST_ENDING);
    assert_contains(message_text(ending), "The match goes to");
    assert_true(ending->made_sound);
    family_tap(family, KARIM, ending, "Rematch");
    const char *lobby = message_text(family_newest(family, GROUP, POST_TABLE));
    assert_contains(lobby, "to 50");
    assert_contains(lobby, "1 · Amina\n🔵 2 · Karim\n🔴 3 · Lina\n🔵 4 · Yacine");
}

FAMILY_TEST(the_table_shows_the_tiles_played_and_offers_every_tile_that_fits)
{
    family_start(family, GROUP, "", 4);
    for (int move = 0; move < 60 && family_game(family, GROUP).id; move++) {
        Line line = family_game(family, GROUP).round.line;
        const Message *table = scene_table(family);
        assert_int_equal(tiles_named_in(message_text(table)), line.played);
        assert_int_equal(scene_button_tiles(table), line_fitting(&line, ALL_TILES & ~line.played));
        family_move(family, GROUP);
    }
}

FAMILY_TEST(the_opening_and_passes_are_automatic_and_shown)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    const char *table = message_text(scene_table(family));
    assert_contains(table, "Karim opened with [6|6]");
    assert_contains(table, "Lina passed");
    assert_contains(table, "tiaret");
    assert_contains(table, "Yacine, your turn");
}

FAMILY_TEST(a_tile_that_fits_both_ends_has_a_button_for_each)
{
    scene_start(family, 4, YACINE_FITS_BOTH_ENDS);
    assert_non_null(message_button(scene_table(family), "[3|4]"));
    scene_tap(family, YACINE, "[4|3]");
    Line line = family_game(family, GROUP).round.line;
    assert_int_equal(line_left(&line), 3);
    assert_int_equal(line_right(&line), 3);
}

FAMILY_TEST(an_only_move_waits_for_its_owner)
{
    scene_start(family, 4, KARIM_HAS_ONE_MOVE);
    const char *before = scene_state(family);
    family_wait(family, DAYS(10));
    assert_string_equal(scene_state(family), before);
}

FAMILY_TEST(either_winner_may_lead_and_the_first_tap_does)
{
    scene_start(family, 4, AMINA_OR_LINA_TO_LEAD);
    family_restart(family, HOURS(1));
    const Message *table = scene_table(family);
    assert_int_equal(scene_button_tiles(table), ALL_TILES);
    assert_null(message_button(table, "partner"));
    assert_refused(family, scene_tap(family, KARIM, "[1|1]"), "turn");

    ActionText too_late = message_button(table, "[0|0]")->action;
    scene_tap(family, LINA, "[2|2]");
    assert_refused(family, family_tap_data(family, AMINA, table, too_late.text), "moved on");
    assert_int_equal(family_game(family, GROUP).round.leader, 2);
}

FAMILY_TEST(a_person_may_leave_the_lead_to_a_robot_partner)
{
    scene_start(family, 2, ROUNDS_DEAL " open=either:2");
    family_wait(family, HOURS(1));
    assert_int_equal(family_game(family, GROUP).round.line.length, 0);
    assert_refused(family, scene_tap(family, KARIM, "partner"), "Amina's turn");
    assert_refused(family, scene_forge(family, AMINA, ACTION(VERB_YIELD, .position = 7)),
                   "moved on");

    scene_tap(family, AMINA, "partner");
    Round round = family_game(family, GROUP).round;
    assert_int_equal(round.leader, 2);
    assert_int_not_equal(round.line.length, 0);
}

FAMILY_TEST(a_round_leaves_one_result_behind_and_the_next_table_comes_after_it)
{
    family_start(family, GROUP, "5000", 4);
    const Message *result = scene_table(family);
    Round round = scene_end_round(family, ENDING_OUT);

    const char *text = message_text(result);
    int points = round.outcome.points;
    assert_int_equal(tiles_named_in(text), ALL_TILES);
    assert_int_equal(scene_button_tiles(result), 0);
    assert_contains(text, "Round 1 goes to");
    assert_contains(text, phrase("%d point", points).text);
    assert_int_equal(family_game(family, GROUP).match.score[round.outcome.side], points);
    assert_true(scene_table(family)->id > result->id);
    assert_contains(message_text(scene_table(family)), "Round 2");

    family_finish_round(family, GROUP);
    assert_int_equal(scene_count(family, GROUP, POST_TABLE), 3);
    assert_string_equal(message_text(result), text);
}

FAMILY_TEST(a_block_gives_each_hand_s_pips_and_the_reason)
{
    family_start(family, GROUP, "5000", 4);
    const Message *result = scene_table(family);
    Round round = scene_end_round(family, ENDING_BLOCKED);
    const char *text = message_text(result);
    assert_contains(text, "tebla3 la3b");
    assert_contains(text,
                    phrase("%s has the lightest", family->names[AMINA + round.outcome.seat]).text);
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        assert_contains(text, phrase("%s · %d pip", family->names[AMINA + seat],
                                     tileset_pips(round.hands[seat]))
                                  .text);
}

FAMILY_TEST(after_a_void_round_nobody_scores_and_the_double_six_opens)
{
    family_start(family, GROUP, "", 4);
    const Message *result = scene_table(family);
    scene_end_round(family, ENDING_VOID);
    assert_contains(message_text(result), "ma7roga");
    Game game = family_game(family, GROUP);
    assert_int_equal(game.match.score[0] + game.match.score[1], 0);
    assert_int_equal(game.round.line.played, tileset_of(DOUBLE_SIX));
}

FAMILY_TEST(a_result_that_could_not_be_sent_is_not_merged_away)
{
    family_start(family, GROUP, "5000", 4);
    family->outage = true;
    while (family_game(family, GROUP).round_number < 3) {
        Round round = family_game(family, GROUP).round;
        Move move = round_moves(&round, round.turn).moves[0];
        scene_forge(family, AMINA + round.turn,
                    ACTION(VERB_PLAY, .position = scene_position(family), .touching = move.touching,
                           .open = move.open));
    }
    family->outage = false;
    family_wait(family, 0);
    assert_int_equal(scene_count(family, GROUP, POST_TABLE), 3);
    for (guint round = 1; round <= 3; round++)
        assert_contains(message_text(family->messages->pdata[family->messages->len - 4 + round]),
                        phrase("Round %u", round).text);
}

FAMILY_TEST(a_move_counts_once_though_its_table_is_late_and_it_is_tapped_again)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    int position = scene_position(family);
    family->outage = true;
    scene_tap(family, YACINE, "[6|4]");
    Answer again = scene_tap(family, YACINE, "[6|4]");
    assert_false(again.popup);
    assert_contains(again.text, "[6|4]");

    family->outage = false;
    family_restart(family, MINUTES(1));
    assert_int_equal(scene_position(family), position + 1);
    assert_contains(message_text(scene_table(family)), "Yacine played [6|4]");
}

FAMILY_TEST(a_restart_after_any_move_changes_nothing)
{
    family_start(family, GROUP, "5000", 4);
    while (family_game(family, GROUP).round_number < 2) {
        family_move(family, GROUP);
        const char *before = scene_state(family);
        int sends = family->sends;
        family_restart(family, SECONDS(1));
        assert_string_equal(scene_state(family), before);
        assert_int_equal(family->sends, sends);
    }
}

FAMILY_TEST(after_ninety_days_play_goes_on_from_the_same_buttons)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    const Message *old = scene_table(family);
    family_wait(family, DAYS(45));
    family_restart(family, DAYS(45));
    family_tap(family, YACINE, old, "[6|5]");
    assert_contains(message_text(scene_table(family)), "Yacine played [6|5]");
}

FAMILY_TEST(a_table_that_someone_deleted_is_posted_again)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    Message *gone = scene_table(family);
    gone->deleted = true;
    family_tap(family, YACINE, gone, "[6|4]");
    assert_contains(message_text(scene_table(family)), "Amina, your turn");
}

FAMILY_TEST(a_damaged_round_is_voided_and_the_score_is_kept)
{
    family_start(family, GROUP, "5000", 4);
    Round won = scene_end_round(family, ENDING_OUT);
    const Message *result = scene_table(family);
    sql_script(family->bot.db, "UPDATE rounds SET record = 'hands=9' WHERE number = 2");
    family_say(family, AMINA, GROUP, "/board");

    assert_contains(message_text(result), "damaged");
    Game game = family_game(family, GROUP);
    assert_int_equal(game.round_number, 3);
    assert_int_equal(game.match.score[won.outcome.side], won.outcome.points);
    family_move(family, GROUP);
}

FAMILY_TEST(ending_a_match_takes_a_confirmation_from_someone_seated)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    const char *before = scene_state(family);
    family_say(family, KARIM, GROUP, "/stop");
    assert_refused(family, family_press(family, GUEST, GROUP, "Yes"), "seated");
    family_press(family, KARIM, GROUP, "No,");
    assert_string_equal(scene_state(family), before);

    scene_tap(family, KARIM, "More");
    family_press(family, KARIM, GROUP, "This match");
    family_press(family, KARIM, GROUP, "End the match");
    family_press(family, KARIM, GROUP, "Yes");
    assert_int_equal(family_game(family, GROUP).id, 0);
    assert_contains(scene_text(family, GROUP, POST_BULLETIN), "Karim ended");
    assert_contains(message_text(scene_table(family)), "Karim ended this match early");
    assert_int_equal(scene_button_tiles(scene_table(family)), 0);
    assert_int_equal(scene_count(family, GROUP, POST_MENU), 0);
    assert_int_equal(scheduler_next_deadline(&family->bot), NEVER);
}

FAMILY_TEST(names_cannot_pass_for_tiles_and_namesakes_are_told_apart)
{
    family->names[AMINA] = "[5|5] \x01";
    family->names[KARIM] = family->names[LINA] = "كريم";
    family->names[YACINE] = "\xe2\x80\x8b";
    scene_start(family, 4, YACINE_TO_PLAY);
    const char *table = message_text(scene_table(family));
    assert_int_equal(tiles_named_in(table), tileset_of(DOUBLE_SIX));
    assert_contains(table, "كريم opened");
    assert_contains(table, "كريم (2) passed");
    assert_contains(table, "Player ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_whole_match_needs_no_typing),
        family_test(the_table_shows_the_tiles_played_and_offers_every_tile_that_fits),
        family_test(the_opening_and_passes_are_automatic_and_shown),
        family_test(a_tile_that_fits_both_ends_has_a_button_for_each),
        family_test(an_only_move_waits_for_its_owner),
        family_test(either_winner_may_lead_and_the_first_tap_does),
        family_test(a_person_may_leave_the_lead_to_a_robot_partner),
        family_test(a_round_leaves_one_result_behind_and_the_next_table_comes_after_it),
        family_test(a_block_gives_each_hand_s_pips_and_the_reason),
        family_test(after_a_void_round_nobody_scores_and_the_double_six_opens),
        family_test(a_result_that_could_not_be_sent_is_not_merged_away),
        family_test(a_move_counts_once_though_its_table_is_late_and_it_is_tapped_again),
        family_test(a_restart_after_any_move_changes_nothing),
        family_test(after_ninety_days_play_goes_on_from_the_same_buttons),
        family_test(a_table_that_someone_deleted_is_posted_again),
        family_test(a_damaged_round_is_voided_and_the_score_is_kept),
        family_test(ending_a_match_takes_a_confirmation_from_someone_seated),
        family_test(names_cannot_pass_for_tiles_and_namesakes_are_told_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

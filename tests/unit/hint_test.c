/* The hint: who may have one, where it is shown, and the mark that it leaves. */
#include "storage/match/hints.h"
#include "storage/match/reviews.h"
#include "tests/support/book_taps.h"
#include "tests/support/crowd.h"
#include "tests/support/scene.h"

#define MARK "with a hint"

/* Amina is to play [6|0] or [6|1]. */
static void start(Family *family, const char *rules, int people)
{
    family_start(family, GROUP, rules, people);
    scene_set_round(family, GROUP, AMINA_TO_PLAY);
}

static const char *table_text(const Family *family)
{
    return message_text(scene_table(family));
}

static void replace_worker(Family *family, int jobs)
{
    workers_free(family->bot.reviewers);
    family->bot.reviewers = workers_new((WorkersOptions){.threads = jobs > 0});
    if (jobs)
        scene_occupy(family->bot.reviewers, jobs);
}

static const char *pop_up_hint(Family *family, int64_t user)
{
    assert_contains(scene_forge(family, user, ACTION(VERB_HINT)).text, "Tap Hint again");
    Answer answer = scene_forge(family, user, ACTION(VERB_HINT));
    assert_true(answer.popup);
    return readable(answer.text);
}

FAMILY_TEST(among_people_it_is_off_unless_chosen)
{
    start(family, "", 2);
    scene_tap(family, AMINA, "My tiles");
    scene_tap(family, AMINA, "More");
    for (guint i = 0; i < family->messages->len; i++)
        assert_null(message_button(family->messages->pdata[i], "💡"));
    assert_refused(family, scene_forge(family, AMINA, ACTION(VERB_HINT)), "Hints are off");
    assert_contains(scene_ask(family, AMINA, GROUP, "/hint"), "Hints are off");
}

FAMILY_TEST(a_seat_that_was_left_to_a_robot_is_still_another_persons)
{
    start(family, "", 2);
    family_say(family, KARIM, GROUP, "/leave");
    assert_refused(family, scene_forge(family, AMINA, ACTION(VERB_HINT)), "Hints are off");
}

FAMILY_TEST(the_house_rule_is_a_tap_in_the_lobby_and_puts_it_on_the_table)
{
    family_say(family, AMINA, GROUP, "/new");
    scene_forge(family, AMINA, ACTION(PAGE_HOUSE_RULES));
    family_press(family, AMINA, GROUP, "Hints: off");
    family_press(family, KARIM, GROUP, "Join");
    family_press(family, AMINA, GROUP, "Deal");
    assert_non_null(message_button(scene_table(family), "Hint"));
}

FAMILY_TEST(alone_with_robots_it_is_under_more_until_it_has_been_used)
{
    start(family, "", 1);
    assert_null(message_button(scene_table(family), "Hint"));
    scene_tap(family, AMINA, "More");
    family_press(family, AMINA, GROUP, "Hint");
    assert_contains(family_press(family, AMINA, GROUP, "Hint").text, "I would play");
    family_move(family, GROUP);
    assert_non_null(message_button(scene_table(family), "Hint"));

    scene_forge(family, KARIM, ACTION(VERB_SIT, .seat = 1));
    assert_null(message_button(scene_table(family), "Hint"));
    family_say(family, KARIM, GROUP, "/leave");
    assert_int_not_equal(family_game(family, GROUP).chairs[1].owner, NOBODY);
    assert_null(message_button(scene_table(family), "Hint"));
}

FAMILY_TEST(a_five_that_reaches_the_target_is_hinted_and_never_faulted)
{
    for (int won = 0; won < 5;) {
        family_start(family, GROUP, "fives 20 hints=on", 2);
        GameId id = family_game(family, GROUP).id;
        for (Game game; (game = family_game(family, GROUP)).id; family_move(family, GROUP)) {
            MoveList list = round_moves(&game.round, game.round.turn);
            bool can_win = false;
            for (int i = 0; i < list.count; i++) {
                Round tried = game.round;
                round_play(&tried, tried.turn, list.moves[i], false);
                can_win |= tried.outcome.ending == ENDING_TARGET;
            }
            if (can_win && list.count > 1)
                assert_contains(pop_up_hint(family, AMINA + game.round.turn), "wins the match!");
        }
        Game game = family_game_by_id(family, id);
        Round round;
        assert_true(
            game_view_finished_round(family->bot.db, id, &game.match, game.round_number, &round));
        if (round.outcome.ending != ENDING_TARGET)
            continue;
        for (int i = 0; i < round.history.count - 1; i++)
            round.history.turns[i].stand_in = true;
        assert_int_equal(
            review_round(&round, ~0U, &(Advice){0}, &(CpuBudget){.samples = 300}).count, 0);
        won++;
    }
}

FAMILY_TEST(a_pop_up_names_her_own_tiles_and_the_group_sees_nothing)
{
    start(family, "hints=on", 4);
    int sends = family->sends;
    const char *hint = pop_up_hint(family, AMINA);
    assert_contains(hint, "I would play [6|");
    assert_int_equal(tiles_named_in(hint) & ~rounds_tiles("0-6,1-6"), 0);
    assert_int_equal(family->sends, sends);
    assert_refused(family, scene_tap(family, LINA, "Hint"), "when it is your turn");
    assert_lacks(scene_tap(family, GUEST, "Hint").text, "[");
    assert_contains(scene_ask(family, AMINA, GROUP, "/hint"), "Only you will see it");

    Game game = family_game(family, GROUP);
    assert_int_equal(game_view_load(&family->bot, game.id, game.chairs[0].player).hint_state,
                     HINT_READY);
    const GameView others[] = {game_view_load(&family->bot, game.id, game.chairs[2].player),
                               game_view_in_public(&family->bot, game.id, game.chairs[0].player)};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        assert_memory_equal(&others[i].hint, &(Hint){0}, sizeof(Hint));
}

FAMILY_TEST(it_is_the_same_whatever_the_others_hold)
{
    start(family, "hints=on", 4);
    const char *hint = pop_up_hint(family, AMINA);
    scene_forge(family, AMINA, ACTION(VERB_STOP));
    family_start(family, GROUP, "hints=on", 4);
    scene_set_round(family, GROUP,
                    "hands=0-0,0-1,0-2,1-2,2-5,0-6,1-6/2-4,3-4,4-4,4-5,2-6,3-6,6-6/"
                    "1-1,0-3,1-3,3-5,1-4,0-5,1-5/2-2,2-3,3-3,0-4,5-5,4-6,5-6 open=six 3:6-4");
    assert_string_equal(pop_up_hint(family, AMINA), hint);
}

FAMILY_TEST(a_panel_waits_for_it_through_a_restart)
{
    start(family, "hints=on", 4);
    scene_set_panels(family, PANELS_WORK);
    scene_tap(family, AMINA, "My tiles");
    const Message *panel = family_newest(family, GROUP, POST_PANEL);
    replace_worker(family, 1);
    family_tap(family, AMINA, panel, "Hint");
    assert_contains(message_text(panel), "thinking it over");
    replace_worker(family, 0);
    family_restart(family, SECONDS(5));
    assert_contains(message_text(panel), "I would play [6|");
    family_tap(family, AMINA, panel, "[6|1]");
    assert_lacks(message_text(panel), "I would play");
}

FAMILY_TEST(in_a_private_chat_it_is_in_her_hand_by_tap_or_by_command)
{
    family_start(family, AMINA, "", 1);
    scene_set_round(family, AMINA, AMINA_TO_PLAY);
    family_press(family, AMINA, AMINA, "Hint");
    assert_contains(scene_text(family, AMINA, POST_HAND), "I would play [6|");
    family_move(family, AMINA);
    assert_lacks(scene_text(family, AMINA, POST_HAND), "💡");
    family_say(family, AMINA, AMINA, "/hint");
    assert_contains(scene_text(family, AMINA, POST_HAND), "💡");
}

FAMILY_TEST(an_only_move_is_marked_too_or_the_mark_would_tell_of_a_choice)
{
    start(family, "hints=on", 4);
    scene_set_round(family, GROUP, KARIM_HAS_ONE_MOVE);
    assert_contains(pop_up_hint(family, KARIM), "Your only move is [0|3] on the 0.");
    family_move(family, GROUP);
    assert_contains(table_text(family), "Karim played [0|3] · " MARK);
}

FAMILY_TEST(the_mark_outlasts_a_take_back_and_a_restart_and_is_in_every_record)
{
    start(family, "hints=on", 4);
    pop_up_hint(family, AMINA);
    assert_lacks(table_text(family), MARK);
    scene_tap(family, AMINA, "[6|0]");
    family_say(family, AMINA, GROUP, "/undo");
    family_press(family, KARIM, GROUP, "Allow");
    family_restart(family, MINUTES(1));
    scene_tap(family, AMINA, "[6|1]");
    scene_tap(family, KARIM, "[1|3]");
    assert_contains(table_text(family), "Amina played [6|1] · " MARK "\nKarim played [1|3]\n");
    scene_tap_under(family, LINA, "More/So far");
    assert_contains(book_page(family, GROUP), "Amina played [6|1] · " MARK);

    family_finish_round(family, GROUP);
    Game game = family_game(family, GROUP);
    book_tap(family, LINA, GROUP, ACTION(PAGE_REPLAY, .key = game.key, .round = 1, .move = 2));
    assert_contains(book_page(family, GROUP), "Amina played [6|1] · " MARK);
    Review review = {{{1, 0, rounds_move("6-1"), rounds_move("6-0"), 5, {0}}}, 1, 0};
    reviews_ask(family->bot.db, (RoundKey){game.id, 1});
    reviews_save(family->bot.db, (RoundKey){game.id, 1}, &review);
    book_press(family, LINA, GROUP, "Review");
    assert_contains(book_page(family, GROUP), "Amina played [6|1] on the 6 · " MARK);
}

FAMILY_TEST(a_turn_that_a_take_back_has_changed_is_a_new_one)
{
    start(family, "hints=on", 4);
    scene_tap(family, AMINA, "[6|0]");
    pop_up_hint(family, KARIM);
    family_say(family, AMINA, GROUP, "/undo");
    family_press(family, KARIM, GROUP, "Allow");
    scene_tap(family, AMINA, "[6|1]");
    scene_tap(family, KARIM, "[1|3]");
    assert_lacks(table_text(family), MARK);
}

FAMILY_TEST(a_move_made_before_its_hint_was_ready_is_not_marked)
{
    start(family, "hints=on", 4);
    replace_worker(family, 1);
    scene_tap(family, AMINA, "Hint");
    scene_tap(family, AMINA, "[6|1]");
    replace_worker(family, 0);
    family_restart(family, SECONDS(5));
    scene_tap(family, KARIM, "[1|3]");
    assert_lacks(table_text(family), MARK);
    g_autoptr(GArray) pending = hints_pending(family->bot.db);
    assert_int_equal(pending->len, 0);
}

FAMILY_TEST(it_is_refused_in_a_pause_and_by_a_swamped_worker)
{
    start(family, "hints=on", 4);
    replace_worker(family, 1);
    crowd_submit(family->bot.reviewers, 100, 1);
    Answer answer = scene_tap(family, AMINA, "Hint");
    replace_worker(family, 0);
    assert_contains(answer.text, "try again in a minute");
    family_say(family, AMINA, GROUP, "/pause");
    assert_refused(family, scene_forge(family, AMINA, ACTION(VERB_HINT)), "paused");
}

FAMILY_TEST(in_every_game_it_is_a_legal_move_that_fits_a_pop_up)
{
    for (PresetId preset = 0; preset < PRESET_TOTAL; preset++) {
        family->languages[AMINA] = "en";
        family_start(family, GROUP, PRESETS[preset].name, 1);
        for (int turn = 0; turn < 2 && family_game(family, GROUP).id; turn++) {
            family->languages[AMINA] = LANGUAGES[preset % 2 * 2 + (unsigned)turn]->code;
            scene_forge(family, AMINA, ACTION(VERB_HINT));
            Answer answer = scene_forge(family, AMINA, ACTION(VERB_HINT));
            Game game = family_game(family, GROUP);
            GameView view = game_view_load(&family->bot, game.id, game.chairs[0].player);
            assert_int_equal(view.hint_state, HINT_READY);
            assert_true(tileset_has(tiles_named_in(answer.text), move_tile(view.hint.move)));
            assert_in_range(phrase_utf16_length(answer.text), 1, MAX_ANSWER_LENGTH);
            family_move(family, GROUP);
            family_wait(family, MINUTES(1));
        }
        if (family_game(family, GROUP).id)
            scene_forge(family, AMINA, ACTION(VERB_STOP));
    }
}

TEST(it_finds_the_winning_move_and_says_why)
{
    /* Seat 0 has [2|2] and [0|3], and is the lightest. */
    Round round = rounds_from_record(
        "partnership",
        "hands=2-2,0-3,1-3,3-3,4-5,5-5,1-6/1-4,2-4,3-4,0-5,2-5,4-6,5-6/"
        "0-0,0-1,1-1,0-2,2-3,0-6,3-6/1-2,0-4,4-4,1-5,3-5,2-6,6-6 open=six 0:6-1 1:1-4 2:6-3 3:4-4 "
        "0:3-3 1:4-3 2:3-2 3:2-1 0:1-3 3:3-5 0:5-5 1:5-2 2:2-0 3:0-4 0:4-5 1:5-6 2:6-0");
    SeatView view = view_of(&round, NULL, round.turn);
    Hint hint = hint_for(&view, &(CpuBudget){.seed = 1, .samples = 200});
    assert_true(move_equals(hint.move, rounds_move("0-3")));
    assert_true(move_equals(hint.other, rounds_move("3-0")));
    assert_int_equal(hint.reason.kind, REASON_CLOSES);
    assert_false(hint.is_close);
}

TEST(it_says_so_when_the_choice_hardly_matters)
{
    /* The last tile fits both ends. */
    Rng rng = {1};
    Match match = book_match("partnership", 4);
    Round round;
    do {
        round = rounds_deal(&match, match_first_opening(&match), &rng);
        while (!round_is_over(&round) && tileset_count(round.hands[round.turn]) > 1)
            rounds_play_any(&round, &rng);
    } while (round_moves(&round, round.turn).count != 2);
    SeatView view = view_of(&round, &match, round.turn);
    Hint hint = hint_for(&view, &(CpuBudget){.seed = 1, .samples = 50});
    assert_true(hint.is_close);
    assert_int_equal(hint.reason.kind, REASON_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(among_people_it_is_off_unless_chosen),
        family_test(a_seat_that_was_left_to_a_robot_is_still_another_persons),
        family_test(the_house_rule_is_a_tap_in_the_lobby_and_puts_it_on_the_table),
        family_test(alone_with_robots_it_is_under_more_until_it_has_been_used),
        family_test(a_five_that_reaches_the_target_is_hinted_and_never_faulted),
        family_test(a_pop_up_names_her_own_tiles_and_the_group_sees_nothing),
        family_test(it_is_the_same_whatever_the_others_hold),
        family_test(a_panel_waits_for_it_through_a_restart),
        family_test(in_a_private_chat_it_is_in_her_hand_by_tap_or_by_command),
        family_test(an_only_move_is_marked_too_or_the_mark_would_tell_of_a_choice),
        family_test(the_mark_outlasts_a_take_back_and_a_restart_and_is_in_every_record),
        family_test(a_turn_that_a_take_back_has_changed_is_a_new_one),
        family_test(a_move_made_before_its_hint_was_ready_is_not_marked),
        family_test(it_is_refused_in_a_pause_and_by_a_swamped_worker),
        family_test(in_every_game_it_is_a_legal_move_that_fits_a_pop_up),
        cmocka_unit_test(it_finds_the_winning_move_and_says_why),
        cmocka_unit_test(it_says_so_when_the_choice_hardly_matters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

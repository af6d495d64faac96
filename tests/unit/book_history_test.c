/* Past matches, and watching their rounds again. */
#include "bot/text/tiles.h"
#include "storage/match/rounds.h"
#include "tests/support/book_taps.h"
#include "tests/support/test.h"

static Round round_of(Family *family, const Game *game, int number)
{
    StoredRound stored;
    Round round;
    assert_true(rounds_load(family->bot.db, game->id, number, &stored));
    assert_true(rounds_replay(&stored, &game->match, &round));
    return round;
}

/* Tries every button that can show hands, and fails if any new tile is shown. */
static void assert_stays_hidden(Family *family, int64_t chat, int64_t key, int number)
{
    int64_t user = chat > 0 ? chat : AMINA;
    static const Verb VERBS[] = {PAGE_REPLAY, VERB_STEP, PAGE_REVIEW};
    const char *page = book_score(family, chat);
    guint messages = family->messages->len;
    for (size_t i = 0; i < G_N_ELEMENTS(VERBS); i++) {
        Answer answer =
            book_tap(family, user, chat,
                     ACTION(VERBS[i], .key = key, .round = number, .move = 1, .onward = true));
        assert_true(answer.popup);
        assert_int_equal(tiles_named_in(answer.text), 0);
    }
    assert_int_equal(family->messages->len, messages);
    assert_string_equal(book_page(family, chat), page);
}

FAMILY_TEST(history_lists_the_newest_first_and_back_returns_to_the_same_page)
{
    family_say(family, LINA, GROUP, "/history");
    assert_contains(book_page(family, GROUP), "No match has been finished yet.");
    Game first = book_add(family, GROUP, "latin 70", 4);
    for (int i = 0; i < 6; i++) {
        family_wait(family, DAYS(1));
        book_add(family, GROUP, "draw", 2);
        book_add(family, OTHER_GROUP, "draw", 2);
    }
    family_say(family, LINA, GROUP, "/history");
    assert_contains(book_page(family, GROUP), "match.\n\nMatch 7 · 22 March 2026\nDraw game");
    assert_lacks(book_page(family, GROUP), "Match 2 ");

    book_press(family, LINA, GROUP, "Next page");
    const char *older = book_page(family, GROUP);
    Side won = first.match.winner;
    assert_contains(older, phrase("Match 1 · 16 March 2026\nLatin · to 70\n🏆 %s  %d",
                                  won ? "Karim & Yacine" : "Lina & Amina", first.match.score[won])
                               .text);
    book_press(family, LINA, GROUP, "1/1/Next move");
    assert_contains(book_page(family, GROUP), "Replay of round 1\nMove 1 of");
    book_press(family, LINA, GROUP, "Back/Back");
    assert_string_equal(book_page(family, GROUP), older);
}

FAMILY_TEST(a_long_match_has_pages_of_rounds)
{
    Game game = book_add(family, GROUP, "1000", 4);
    book_tap(family, LINA, GROUP, ACTION(PAGE_MATCH, .key = game.key));
    assert_lacks(book_page(family, GROUP), "Round 13");
    book_press(family, LINA, GROUP, "Next page/13");
    assert_contains(book_page(family, GROUP), "Replay of round 13");
    book_press(family, LINA, GROUP, "Back");
    assert_contains(book_page(family, GROUP), "Round 13");
}

static void step_through(Family *family, const Game *game)
{
    Round whole = round_of(family, game, 1);
    int last = round_choices(&whole);
    book_tap(family, LINA, GROUP, ACTION(PAGE_REPLAY, .key = game->key, .round = 1));
    guint messages = family->messages->len;
    for (int move = 0; move <= last; move++) {
        Round round = round_rewound(&whole, move);
        const char *page = book_page(family, GROUP);
        assert_contains(page, readable(line_text(&round.line).text));
        for (Seat seat = 0; seat < game->match.seats; seat++) {
            if (round.hands[seat])
                assert_contains(page,
                                readable(phrase("%s · %d pip%s\n%s", family->names[AMINA + seat],
                                                tileset_pips(round.hands[seat]),
                                                tileset_pips(round.hands[seat]) == 1 ? "" : "s",
                                                hand_text(round.hands[seat]).text)
                                             .text));
        }
        book_press(family, LINA, GROUP, "Next move");
    }
    assert_contains(book_page(family, GROUP), phrase("Move %d of %d", last, last).text);
    assert_int_equal(family->messages->len, messages);
}

FAMILY_TEST(a_round_is_stepped_through_with_open_hands_in_one_message)
{
    Game partners = book_add(family, GROUP, "1", 4);
    step_through(family, &partners);
    assert_contains(book_page(family, GROUP), "Round 1 goes to");
    assert_contains(book_page(family, GROUP),
                    phrase("\n%d points", partners.match.score[partners.match.winner]).text);
    Game draw = book_add(family, GROUP, "draw 50", 3);
    step_through(family, &draw);
}

FAMILY_TEST(quick_steps_add_up_and_stop_at_each_end)
{
    Game game = book_add(family, GROUP, "100", 4);
    book_tap(family, LINA, GROUP, ACTION(PAGE_REPLAY, .key = game.key, .round = 1));
    const char *start = book_page(family, GROUP);
    family->outage = true;
    book_press(family, LINA, GROUP, "Previous move/Next move/Next move/Next move");
    family->outage = false;
    book_press(family, LINA, GROUP, "Previous move");
    assert_contains(book_page(family, GROUP), "Move 2 of");
    book_press(family, LINA, GROUP, "The end");
    const char *end = book_page(family, GROUP);
    book_tap(family, LINA, GROUP,
             ACTION(PAGE_REPLAY, .key = game.key, .round = 1, .move = MAX_ACTION_ARG));
    assert_string_equal(book_page(family, GROUP), end);
    book_press(family, LINA, GROUP, "The start");
    assert_string_equal(book_page(family, GROUP), start);
}

FAMILY_TEST(a_round_in_play_is_never_shown_but_the_one_before_is)
{
    family_start(family, GROUP, "500", 4);
    family_finish_round(family, GROUP);
    family_move(family, GROUP);
    int64_t key = family_game(family, GROUP).key;
    for (int number = 0; number <= 3; number++) {
        if (number != 1)
            assert_stays_hidden(family, GROUP, key, number);
    }
    book_press(family, LINA, GROUP, "Watch a round again");
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "2"));
    book_press(family, GUEST, GROUP, "Watch again");
    assert_contains(book_page(family, GROUP), "Replay of round 1");
    assert_int_equal(tileset_count(tiles_named_in(book_page(family, GROUP))), TILE_COUNT);
}

FAMILY_TEST(the_round_at_which_a_match_was_ended_is_never_shown)
{
    family_start(family, GROUP, "500", 4);
    int64_t key = family_game(family, GROUP).key;
    family_say(family, AMINA, GROUP, "/stop");
    family_press(family, AMINA, GROUP, "Yes");
    assert_stays_hidden(family, GROUP, key, 1);
}

FAMILY_TEST(a_lobby_has_nothing_to_show)
{
    family_say(family, AMINA, GROUP, "/new");
    int64_t key = family_game(family, GROUP).key;
    assert_stays_hidden(family, GROUP, key, 0);
    book_tap(family, AMINA, GROUP, ACTION(PAGE_MATCH, .key = key));
    assert_string_equal(book_page(family, GROUP), "That is not in this score book.");
}

FAMILY_TEST(a_round_whose_record_was_damaged_is_listed_as_void_and_not_shown)
{
    Game game = book_add(family, GROUP, "200", 4);
    game.round_number = 1;
    rounds_annul(family->bot.db, &game);
    assert_stays_hidden(family, GROUP, game.key, 1);
    book_tap(family, AMINA, GROUP, ACTION(PAGE_MATCH, .key = game.key));
    assert_contains(book_page(family, GROUP), "Round 1 is void");
    assert_string_equal(
        g_array_index(family_newest(family, GROUP, POST_MENU)->screen.buttons, Button, 0).label,
        "2");
}

FAMILY_TEST(a_groups_rounds_cannot_be_watched_from_another_chat)
{
    Game game = book_add(family, GROUP, "100", 4);
    assert_stays_hidden(family, OTHER_GROUP, game.key, 1);
    assert_stays_hidden(family, GUEST, game.key, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(history_lists_the_newest_first_and_back_returns_to_the_same_page),
        family_test(a_long_match_has_pages_of_rounds),
        family_test(a_round_is_stepped_through_with_open_hands_in_one_message),
        family_test(quick_steps_add_up_and_stop_at_each_end),
        family_test(a_round_in_play_is_never_shown_but_the_one_before_is),
        family_test(the_round_at_which_a_match_was_ended_is_never_shown),
        family_test(a_lobby_has_nothing_to_show),
        family_test(a_round_whose_record_was_damaged_is_listed_as_void_and_not_shown),
        family_test(a_groups_rounds_cannot_be_watched_from_another_chat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

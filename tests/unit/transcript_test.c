#include "bot/cli/transcript.h"
#include "tests/support/rounds.h"
#include "tests/support/test.h"

static const char *const NAMES[] = {"Alice", "Bob", "Carol", "Dan"};

static char *printed(const Round *round, Match match)
{
    Transcript out = {g_string_new(NULL), NAMES};
    match_score(&match, round->outcome);
    transcript_start(out, &match);
    transcript_round(out, round, 1);
    transcript_score(out, &match);
    return g_string_free(out.text, FALSE);
}

/* Plays a move for seat 0 that ends the round. The position's line is not in its history, so only
 * the ending makes sense. */
static void assert_ending(const char *rules, const char *hands, const char *expected)
{
    Round round = rounds_position(rules, "6-6", hands, "");
    rounds_play(&round, 0, "6-5");
    g_autofree char *text = printed(&round, match_new(&round.rules, round.deal.seats));
    assert_true(strlen(text) >= strlen(expected));
    assert_string_equal(text + strlen(text) - strlen(expected), expected);
}

/* Who adds which tile, next to which, and where the line then starts and stops in the last one. */
static const struct {
    const char *tile;
    const char *neighbour;
    int first;
    int last;
} KNOWN_MOVES[] = {
    {"4:2", "1:4", 5, 6},  {"2:5", "4:2", 5, 7},  {"0:1", "1:4", 4, 7},  {"5:1", "2:5", 4, 8},
    {"6:0", "0:1", 3, 8},  {"1:1", "5:1", 3, 9},  {"1:2", "1:1", 3, 10}, {"4:6", "6:0", 2, 10},
    {"5:4", "4:6", 1, 10}, {"5:5", "5:4", 0, 10}, {"2:0", "1:2", 0, 11}, {"0:3", "2:0", 0, 12},
    {"3:3", "0:3", 0, 13},
};
static const char *const KNOWN_LINE[] = {"5:5", "5:4", "4:6", "6:0", "0:1", "1:4", "4:2",
                                         "2:5", "5:1", "1:1", "1:2", "2:0", "0:3", "3:3"};

TEST(a_known_draw_game_is_printed_line_for_line)
{
    enum { MOVE_AFTER_THE_DRAW = 9 };
    Round round = rounds_from_record(
        "draw", "hands=2-4,0-1,0-6,1-2,4-5,0-2,3-3/2-5,1-5,1-1,4-6,0-3,0-0,6-6 "
                "stock=1-4,5-5,2-2,1-3,2-3,0-4,3-4,4-4,0-5,3-5,1-6,2-6,3-6,5-6 open=stock:0 "
                "0:4-2 1:2-5 0:1-0 1:5-1 0:0-6 1:1-1 0:1-2 1:6-4 0:4-5 1:5-5 0:2-0 1:0-3 0:3-3");
    g_autoptr(GString) expected = g_string_new("Game starting with tile: <1:4>\n");
    for (size_t i = 0; i < G_N_ELEMENTS(KNOWN_MOVES); i++) {
        if (i == MOVE_AFTER_THE_DRAW)
            g_string_append(expected, "Bob can't play, drawing tile <5:5>\n");
        g_string_append_printf(expected,
                               "%s plays <%s> to connect to tile <%s> on the board\nBoard is now:",
                               NAMES[i % 2], KNOWN_MOVES[i].tile, KNOWN_MOVES[i].neighbour);
        for (int place = KNOWN_MOVES[i].first; place <= KNOWN_MOVES[i].last; place++)
            g_string_append_printf(expected, " <%s>", KNOWN_LINE[place]);
        g_string_append_c(expected, '\n');
    }
    g_string_append(expected, "Bob is left with 12 pips: <0:0> <6:6>\nPlayer Alice has won!\n");

    g_autofree char *text = printed(&round, match_new(&round.rules, 2));
    assert_non_null(strstr(text, "Alice holds: <0:1> <0:2> <1:2> <3:3> <2:4> <4:5> <0:6>\n"));
    assert_string_equal(strstr(text, "Game starting"), expected->str);
}

TEST(a_partnership_round_shows_the_teams_the_redeal_the_lead_and_each_pass)
{
    Round round = rounds_from_record("", ROUNDS_DEAL " redealt open=six");
    g_autofree char *text = printed(&round, match_new(&round.rules, 4));
    assert_true(g_str_has_prefix(text, "Alice & Carol against Bob & Dan\n"));
    assert_non_null(strstr(text, "Round 1\nSomeone held too many doubles"));
    assert_non_null(
        strstr(text, "Bob leads with tile: <6:6>\nCarol can't play, passing (tiaret)\n"));
}

TEST(each_ending_is_explained_and_scored)
{
    assert_ending("5", "6-5/0-1/1-1/2-2",
                  "Alice has no tiles left: 5 points to Alice & Carol\n"
                  "Score: Alice & Carol 5, Bob & Dan 0\nTeam Alice & Carol has won!\n");
    assert_ending("", "6-5,3-3/4-4/2-2/0-1",
                  "Dan is left with 1 pip: <0:1>\n"
                  "Dan has the lightest hand: 10 points to Bob & Dan\n"
                  "Score: Alice & Carol 0, Bob & Dan 10\n");
    assert_ending("six-love block=team", "6-5,1-1/4-4/2-2/0-1",
                  "Alice is on the lighter team: the round goes to Alice & Carol\n"
                  "Score: Alice & Carol 1, Bob & Dan 0\n");
    assert_ending("", "6-5,1-1/0-2/3-3/4-4",
                  "Opponents tie: the round is void (ma7roga)\n"
                  "Score: Alice & Carol 0, Bob & Dan 0\n");
    assert_ending(
        "draw", "6-5,1-1/0-0",
        "Bob can't play, and the stock is empty\n"
        "Alice is left with 2 pips: <1:1>\nBob is left with 0 pips: <0:0>\nNobody has won.\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_known_draw_game_is_printed_line_for_line),
        cmocka_unit_test(a_partnership_round_shows_the_teams_the_redeal_the_lead_and_each_pass),
        cmocka_unit_test(each_ending_is_explained_and_scored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

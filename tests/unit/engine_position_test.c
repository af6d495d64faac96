#include "bot/cli/engine_position.h"
#include "core/cpu/cpu.h"
#include "core/cpu/solver.h"
#include "core/notation.h"
#include "tests/support/seeded_rounds.h"

#include <glib.h>

#define HAND "hand=0-1,2-3,3-5,4-4,0-6,1-5,2-2"
#define MOVE "move " HAND " leader=0 played=6-6,6-3,pass"
#define SOLVE                                                                                      \
    "solve hands=6-6,6-5,6-4,6-3,6-2,6-1,6-0/5-5,5-4,5-3,5-2,5-1,5-0,4-4/"                         \
    "4-3,4-2,4-1,4-0,3-3,3-2,3-1/3-0,2-2,2-1,2-0,1-1,1-0,0-0 leader=0"

static Position position;

static GString *request_for(const Round *round, Question question)
{
    GString *line = g_string_new(question == ASKS_MOVE ? "move hand=" : "solve hands=");
    if (question == ASKS_MOVE)
        g_string_append(line, notation_of_tiles(round->hands[round->turn]).text);
    for (Seat seat = 0; question == ASKS_VALUE && seat < MAX_SEATS; seat++)
        g_string_append_printf(line, "%s%s", seat ? "/" : "",
                               notation_of_tiles(round->deal.hands[seat]).text);
    g_string_append_printf(line, " count=%s block=%s leader=%d played=",
                           RULE_SPELLINGS[RULE_COUNT].values[round->rules.count],
                           RULE_SPELLINGS[RULE_BLOCK].values[round->rules.block], round->leader);
    for (int i = 0; i < round->history.count; i++) {
        const Turn *turn = &round->history.turns[i];
        g_string_append_printf(line, "%s%s", i ? "," : "",
                               turn_lays_tile(turn) ? notation_of_move(turn->move).text : "pass");
    }
    return line;
}

TEST(every_real_position_is_read_back)
{
    Rng rng = {1};
    for (int i = 0; i < 1000; i++) {
        Round round = dealt_round(i % PIP_GAMES, &rng);
        play_until(&round, i % 27, &rng);
        g_autoptr(GString) solve = request_for(&round, ASKS_VALUE);
        assert_null(position_read(solve->str, &position));
        assert_memory_equal(position.round.hands, round.hands, sizeof round.hands);
        assert_memory_equal(&position.round.outcome, &round.outcome, sizeof round.outcome);

        g_autoptr(GString) move = request_for(&round, ASKS_MOVE);
        assert_int_equal(position_read(move->str, &position) != NULL, round_is_over(&round));
        if (round_is_over(&round))
            continue;
        assert_int_equal(position.view.seat, round.turn);
        assert_memory_equal(&position.view.line, &round.line, sizeof round.line);
    }
}

TEST(a_score_or_a_target_makes_it_a_match)
{
    assert_null(position_read(MOVE, &position));
    assert_false(position.view.plays_for_match);
    assert_null(position_read("  " MOVE "\ttarget=150  score=135-12\r", &position));
    assert_true(position.view.plays_for_match);
    assert_int_equal(position.view.rules.target, 150);
    assert_int_equal(position.view.score[0], 135);
    assert_int_equal(position.view.score[1], 12);
}

TEST(solve_may_leave_out_the_passes_at_its_end)
{
    assert_null(position_read(SOLVE " played=6-6", &position));
    assert_int_equal(position.round.turn, 0);
    assert_null(position_read(SOLVE " played=6-6,pass", &position));
    assert_int_equal(position.round.turn, 0);
}

TEST(a_bad_line_is_refused_with_its_reason)
{
    static const char *const CASES[][2] = {
        {"", "starts with"},
        {"moves", "starts with"},
        {"move", "hand="},
        {"move hand=0-7 leader=0 played=", "hand="},
        {"move hand=0-1,1-0 leader=0 played=", "hand="},
        {"move " HAND " leader=4 played=", "leader="},
        {"move " HAND " leader=99999999999999999999 played=", "leader="},
        {"move " HAND " leader=0", "played="},
        {MOVE ",", "played="},
        {MOVE " leader=0", "twice"},
        {MOVE " colour=red", "not one that"},
        {MOVE " count=alll", "count="},
        {MOVE " block=", "block="},
        {MOVE " score=-1-2", "score="},
        {MOVE " target=0", "target="},
        {MOVE " score=100-0", "match is over"},
        {"move hand=0-1 leader=0 played=", "size"},
        {"move " HAND " leader=0 played=6-6,5-4", "does not fit"},
        {"move " HAND " leader=0 played=6-6,6-6", "played twice"},
        {"move " HAND " leader=0 played=6-6,6-0", "has been played"},
        {"move " HAND " leader=0 played=pass", "no deal"},
        {"move hand=0-1,2-3,3-5,4-4,1-5,2-2 leader=0 played=6-6,6-3,pass,3-4,4-5,5-0,6-2",
         "no deal"},
        {"move " HAND " leader=0 played=6-6,pass,6-3,3-4,4-5", "although it can play"},
        {"move hand=0-1,2-3,3-5,4-4,1-5,2-2 leader=0 played=6-6,pass,pass,pass", "no deal"},
        {"solve hands=0-0/0-1/0-2/0-3 leader=0 played=", "hands="},
        {SOLVE " played= score=1-2", "not one that"},
        {SOLVE " played=5-5", "not held"},
        {SOLVE " played=6-6,6-5", "not held"},
        {SOLVE " played=6-6,pass,pass,pass,pass", "although it can play"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const char *reason = position_read(CASES[i][0], &position);
        if (!reason || !strstr(reason, CASES[i][1]))
            fail_msg("%s: %s", CASES[i][0], reason ? reason : "accepted");
    }
}

static void damage(GString *line, Rng *rng)
{
    static const char *const PIECES[] = {"0", "3", "6",     "9",    ",",
                                         "-", " ", "pass,", "2-5,", "\xff"};
    gssize at = (gssize)rng_below(rng, (uint32_t)line->len - 5);
    g_string_erase(line, at, (gssize[]){0, 1, 1, 4, 5}[rng_below(rng, 5)]);
    if (rng_below(rng, 4))
        g_string_insert(line, at, PIECES[rng_below(rng, G_N_ELEMENTS(PIECES))]);
}

TEST(a_damaged_line_is_refused_or_can_be_answered)
{
    static Solver solver;
    Rng rng = {2};
    int answered = 0;
    for (int i = 0; i < 10000; i++) {
        Round round = dealt_round(0, &rng);
        play_until(&round, 6 + i % 19, &rng);
        g_autoptr(GString) line = request_for(&round, i % 2 ? ASKS_MOVE : ASKS_VALUE);
        damage(line, &rng);
        if (position_read(line->str, &position))
            continue;
        const SeatView *view = &position.view;
        if (position.question == ASKS_VALUE) {
            assert_true(abs(solver_value(&solver, &position.round)) < tileset_pips(ALL_TILES));
        } else if (line_fitting(&view->line, view->hand)) {
            Move move = cpu_choose(view, CPU_EXPERT, &(CpuBudget){.samples = 4});
            assert_true(line_accepts(&view->line, move) &&
                        tileset_has(view->hand, move_tile(move)));
        }
        answered++;
    }
    assert_in_range(answered, 100, 3000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_real_position_is_read_back),
        cmocka_unit_test(a_score_or_a_target_makes_it_a_match),
        cmocka_unit_test(solve_may_leave_out_the_passes_at_its_end),
        cmocka_unit_test(a_bad_line_is_refused_with_its_reason),
        cmocka_unit_test(a_damaged_line_is_refused_or_can_be_answered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

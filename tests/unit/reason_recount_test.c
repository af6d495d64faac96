/* Reasons in random rounds, against a recount that shares no code with them. */
#include "core/coach/explain.h"
#include "tests/support/recount.h"
#include "tests/support/rounds.h"
#include "tests/support/seeded_rounds.h"

#include <stdlib.h>
#include <string.h>

static Round round_of_any_game(int number, Rng *rng)
{
    static const struct {
        const char *words;
        int seats;
    } OTHERS[] = {
        {"block", 2}, {"block", 3},    {"block", 4}, {"fives", 2}, {"fives spinner=none", 3},
        {"fives", 4}, {"dominican", 4}};
    int other = number % (GAME_TOTAL + (int)(sizeof OTHERS / sizeof *OTHERS)) - GAME_TOTAL;
    if (other < 0)
        return dealt_round(other + GAME_TOTAL, rng);
    Rules rules = rounds_rules(OTHERS[other].words);
    Match match = match_new(&rules, OTHERS[other].seats);
    return rounds_deal(&match, match_first_opening(&match), rng);
}

/* False if the round is over by then, or the seat on turn has no choice. */
static bool find_choice(Round *round, int tiles_left, Rng *rng, Move moves[2])
{
    for (int left = TILE_COUNT; !round_is_over(round) && left > tiles_left;) {
        handle_play(round, recount_robots_move(round, rng));
        left = 0;
        for (Seat seat = 0; seat < round->deal.seats; seat++)
            left += tileset_count(round->hands[seat]);
    }
    MoveList list = round_moves(round, round->turn);
    moves[0] = list.moves[0];
    moves[1] = list.moves[1];
    return list.count > 1;
}

/* As in an imagined round. */
static void forget_before(Round *end, const Round *start)
{
    end->history.count -= start->history.count;
    memmove(end->history.turns, end->history.turns + start->history.count,
            (size_t)end->history.count * sizeof(Turn));
    for (Side side = 0; side < MAX_SIDES; side++)
        end->scored[side] -= start->scored[side];
}

TEST(each_fact_is_read_from_a_round_as_an_onlooker_counts_it)
{
    Rng rng = {1};
    for (int i = 0; i < 400; i++) {
        Round round = round_of_any_game(i, &rng);
        Move moves[2];
        if (!find_choice(&round, 5 + i % 7, &rng, moves))
            continue;
        SeatView view = view_of(&round, NULL, round.turn);
        Fact facts[MAX_FACTS];
        int count = facts_at_stake(&(Comparison){&view, moves[0], moves[1]}, facts);
        for (const Fact *fact = facts; fact < facts + count; fact++) {
            Round end = round;
            Reason reason = {.kind = fact->kind, .seat = fact->seat};
            int counted = recount_play(&end, &reason, moves[0], moves[1], &rng);
            forget_before(&end, &round);
            assert_int_equal(fact_in(fact, &view, moves[1], &end), counted);
        }
    }
}

TEST(the_game_is_said_to_close_or_stay_open_only_when_that_is_certain)
{
    Rng rng = {4};
    Rules rules = rounds_rules("block");
    Match match = match_new(&rules, 2);
    for (int blocks = 0; blocks < 100;) {
        Round round = rounds_deal(&match, match_first_opening(&match), &rng);
        Move moves[2];
        if (!find_choice(&round, 4 + (int)rng_below(&rng, 4), &rng, moves) ||
            tileset_count(round.hands[round.turn]) == 1)
            continue;
        SeatView view = view_of(&round, NULL, round.turn);
        Round after[] = {round, round};
        handle_play(&after[0], moves[0]);
        handle_play(&after[1], moves[1]);
        Fact facts[MAX_FACTS];
        for (int i = facts_at_stake(&(Comparison){&view, moves[0], moves[1]}, facts); i--;) {
            if (facts[i].kind == REASON_CLOSES)
                assert_true(round_is_over(&after[0]));
            if (facts[i].kind == REASON_KEEPS_OPEN)
                assert_true(!round_is_over(&after[0]) && round_is_over(&after[1]));
        }
        blocks += round_is_over(&after[0]) || round_is_over(&after[1]);
    }
}

static bool is_a_chance(const Comparison *comparison, ReasonKind kind)
{
    Fact facts[MAX_FACTS];
    for (int i = facts_at_stake(comparison, facts) - 1; i >= 0; i--) {
        if (facts[i].kind == kind)
            return !facts[i].is_points;
    }
    return false;
}

TEST(what_a_reason_claims_comes_true_on_the_real_tiles)
{
    Rng rng = {2};
    int claimed = 0;
    int found = 0;
    for (int i = 0, reasons = 0; reasons < 60; i++) {
        Round round = round_of_any_game(i, &rng);
        Move moves[2];
        if (!find_choice(&round, 9, &rng, moves))
            continue;
        SeatView view = view_of(&round, NULL, round.turn);
        Comparison comparison = {&view, moves[0], moves[1]};
        Reason reason = explain(&comparison, &(CpuBudget){.seed = 1, .samples = 48});
        assert_true(recount_evidence_holds(&round, &reason, moves[0], moves[1]));
        if (!is_a_chance(&comparison, reason.kind))
            continue;
        Round ends[] = {round, round};
        int change = recount_play(&ends[0], &reason, moves[0], moves[1], &rng) -
                     recount_play(&ends[1], &reason, moves[1], moves[0], &rng);
        claimed += abs(reason.with - reason.without);
        found += 100 * (reason.with > reason.without ? change : -change);
        reasons++;
    }
    assert_in_range(100 * found / claimed, 65, 130);
}

TEST(a_reason_depends_on_nothing_that_its_player_could_not_see)
{
    Rng rng = {3};
    for (int reasons = 0; reasons < 3;) {
        Round round = dealt_round(0, &rng);
        Move moves[2];
        if (!find_choice(&round, 10, &rng, moves))
            continue;
        Round twin = twin_for(&round, round.turn, &rng);
        SeatView views[] = {view_of(&round, NULL, round.turn), view_of(&twin, NULL, round.turn)};
        CpuBudget budget = {.seed = 1, .samples = 64};
        Reason first = explain(&(Comparison){&views[0], moves[0], moves[1]}, &budget);
        Reason second = explain(&(Comparison){&views[1], moves[0], moves[1]}, &budget);
        assert_memory_equal(&first, &second, sizeof first);
        reasons += first.kind != REASON_NONE;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fact_is_read_from_a_round_as_an_onlooker_counts_it),
        cmocka_unit_test(the_game_is_said_to_close_or_stay_open_only_when_that_is_certain),
        cmocka_unit_test(what_a_reason_claims_comes_true_on_the_real_tiles),
        cmocka_unit_test(a_reason_depends_on_nothing_that_its_player_could_not_see),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

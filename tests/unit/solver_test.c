#include "core/cpu/solver.h"
#include "tests/support/seeded_rounds.h"

static Solver solver;

/* Every line of play, by the rules themselves. */
static int minimax(const Round *round)
{
    if (round_is_over(round))
        return round->outcome.side == 0 ? round->outcome.points : -round->outcome.points;
    MoveList list = round_moves(round, round->turn);
    int best = 0;
    for (int i = 0; i < list.count; i++) {
        Round next = *round;
        handle_play(&next, list.moves[i]);
        int value = minimax(&next);
        if (i == 0 || (round->turn % 2 == 0 ? value > best : value < best))
            best = value;
    }
    return best;
}

TEST(it_agrees_with_minimax_under_every_block_and_count_rule)
{
    Rng rng = {1};
    for (int i = 0; i < 400; i++) {
        Round round = dealt_round(i % PIP_GAMES, &rng);
        play_until(&round, 11 + i % 13, &rng);
        assert_int_equal(solver_value(&solver, &round), minimax(&round));
    }
}

TEST(a_finished_round_is_worth_its_result)
{
    Rng rng = {2};
    int voids = 0;
    for (int i = 0; i < 400; i++) {
        Round round = dealt_round(i % PIP_GAMES, &rng);
        play_until(&round, TILE_COUNT, &rng);
        voids += round.outcome.ending == ENDING_VOID;
        assert_int_equal(solver_value(&solver, &round), minimax(&round));
    }
    assert_true(voids > 0);
}

TEST(from_the_deal_on_the_best_move_keeps_the_value_and_none_beats_it)
{
    Rng rng = {3};
    for (int i = 0; i < 12; i++) {
        Round round = dealt_round(i % PIP_GAMES, &rng);
        int value = solver_value(&solver, &round);
        while (!round_is_over(&round)) {
            MoveList list = round_moves(&round, round.turn);
            int best = -1;
            for (int j = 0; j < list.count; j++) {
                Round next = round;
                handle_play(&next, list.moves[j]);
                int gain = (solver_value(&solver, &next) - value) * (round.turn % 2 ? -1 : 1);
                assert_true(gain <= 0);
                best = gain == 0 ? j : best;
            }
            assert_true(best >= 0);
            handle_play(&round, list.moves[best]);
        }
        assert_int_equal(minimax(&round), value);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_minimax_under_every_block_and_count_rule),
        cmocka_unit_test(a_finished_round_is_worth_its_result),
        cmocka_unit_test(from_the_deal_on_the_best_move_keeps_the_value_and_none_beats_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

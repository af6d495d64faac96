/* What a seat knows for certain, and the wins that it can prove. */
#include "core/cpu/cpu.h"
#include "core/cpu/proof.h"
#include "tests/support/every_deal.h"
#include "tests/support/seeded_rounds.h"

#include <limits.h>

static Round late_position(int game, int length, Rng *rng)
{
    for (;;) {
        Round round = dealt_round(game, rng);
        play_until(&round, length, rng);
        if (!round_is_over(&round))
            return round;
    }
}

static bool count_deal(const TileSet hands[MAX_SEATS] G_GNUC_UNUSED, void *count)
{
    ++*(guint *)count;
    return true;
}

TEST(what_a_seat_may_and_must_hold_is_what_every_deal_shows)
{
    Rng rng = {1};
    for (int trial = 0; trial < 40; trial++) {
        Round round = late_position(0, 19, &rng);
        SeatView view = view_of(&round, NULL, round.turn);
        Knowledge known = knowledge_of(&view);
        g_autoptr(GArray) deals = every_deal(&round);
        guint count = 0;
        knowledge_each_deal(&known, count_deal, &count);
        assert_int_equal(count, deals->len);
        for (Seat seat = 0; seat < MAX_SEATS; seat++) {
            TileSet some = 0;
            TileSet all = ALL_TILES;
            for (guint i = 0; i < deals->len; i++) {
                some |= g_array_index(deals, Round, i).hands[seat];
                all &= g_array_index(deals, Round, i).hands[seat];
            }
            assert_int_equal(knowledge_may_hold(&known, seat), some);
            assert_int_equal(knowledge_must_hold(&known, seat), all);
        }
    }
}

TEST(a_win_is_proved_just_when_trying_every_deal_finds_it_under_either_block_rule)
{
    Rng rng = {2};
    int wins = 0;
    for (int trial = 0; trial < 120; trial++) {
        Round round = late_position(trial % PIP_GAMES, 19 + trial % 2, &rng);
        SeatView view = view_of(&round, NULL, round.turn);
        g_autoptr(GArray) deals = every_deal(&round);
        MoveList moves = round_moves(&round, round.turn);
        for (int i = 0; i < moves.count; i++) {
            g_autoptr(GArray) later = every_deal_after(deals, moves.moves[i]);
            bool is_won = every_deal_is_won(later, round.turn);
            assert_int_equal(proof_is_sure(&view, moves.moves[i]), is_won);
            wins += is_won;
        }
    }
    assert_in_range(wins, 30, 150);
}

TEST(nothing_is_proved_once_the_steps_have_run_out_or_in_another_game)
{
    Rng rng = {3};
    SeatView view;
    do {
        Round round = late_position(0, 16, &rng);
        view = view_of(&round, NULL, round.turn);
    } while (tileset_count(view.hand) < 3 || !proof_sure_moves(&view).count);
    Knowledge known = knowledge_of(&view);
    assert_false(proof_is_won(&(Prover){.rules = &view.rules, .steps_left = 1}, &known));
    view.rules.game = GAME_BLOCK;
    assert_int_equal(proof_sure_moves(&view).count, 0);
}

/* The puzzles are found with no limit on the proof, and the expert has its own. */
TEST(the_expert_finds_the_one_sure_win_in_a_thousand_puzzles)
{
    Rng rng = {4};
    for (int puzzles = 0; puzzles < 1000;) {
        Round round = dealt_round(0, &rng);
        for (play_until(&round, 14, &rng); !round_is_over(&round);
             handle_play(&round, any_move(&round, &rng))) {
            MoveList moves = round_moves(&round, round.turn);
            if (moves.count < 3)
                continue;
            SeatView view = view_of(&round, NULL, round.turn);
            Knowledge known = knowledge_of(&view);
            Prover prover = {.rules = &view.rules, .steps_left = INT_MAX};
            MoveList sure = {0};
            for (int i = 0; i < moves.count; i++) {
                Knowledge after = knowledge_after_move(&known, moves.moves[i]);
                if (proof_is_won(&prover, &after))
                    sure.moves[sure.count++] = moves.moves[i];
            }
            if (sure.count == 1)
                assert_true(move_equals(cpu_choose(&view, CPU_EXPERT, &(CpuBudget){.samples = 8}),
                                        sure.moves[0]));
            puzzles += sure.count == 1;
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_seat_may_and_must_hold_is_what_every_deal_shows),
        cmocka_unit_test(
            a_win_is_proved_just_when_trying_every_deal_finds_it_under_either_block_rule),
        cmocka_unit_test(nothing_is_proved_once_the_steps_have_run_out_or_in_another_game),
        cmocka_unit_test(the_expert_finds_the_one_sure_win_in_a_thousand_puzzles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What the CPU player thinks with: its rollouts, features, inference and stakes. */
#include "core/cpu/inference.h"
#include "core/cpu/stakes.h"
#include "tests/support/seeded_rounds.h"

#include <stdlib.h>
#include <string.h>

static FastRollout rollout_of(const Round *round)
{
    SeatView view = view_of(round, NULL, round->turn);
    Board board = board_of(&view);
    Deal now = {.seats = view.seats, .stock_size = view.stock_size};
    memcpy(now.hands, round->hands, sizeof now.hands);
    memcpy(now.stock, round->deal.stock + round->stock_used, (size_t)now.stock_size);
    return fast_rollout_new(&round->rules, &FAST_NETWORK, &board, &now);
}

TEST(a_rollout_follows_the_rules_move_for_move)
{
    Rng rng = {1};
    for (int i = 0; i < 100 * GAME_TOTAL; i++) {
        Round round = dealt_round(i % GAME_TOTAL, &rng);
        play_until(&round, i % 7, &rng);
        FastRollout rollout = rollout_of(&round);
        while (!round_is_over(&round)) {
            MoveList choices;
            board_moves(&rollout.board, rollout.hands[round.turn].tiles, &choices);
            assert_int_equal(rollout.board.turn, round.turn);
            assert_int_equal(rollout.board.sizes[round.turn],
                             tileset_count(round.hands[round.turn]));
            assert_int_equal(choices.count, round_moves(&round, round.turn).count);
            Move move = choices.moves[rng_below(&rng, (uint32_t)choices.count)];
            handle_play(&round, move);
            Outcome outcome = fast_rollout_step(&rollout, move);
            assert_memory_equal(&outcome, &round.outcome, sizeof outcome);
        }
    }
}

TEST(every_game_names_a_model_that_can_play_it)
{
    for (GameKind kind = 0; kind < GAME_COUNT; kind++) {
        const GameSpec *game = &GAMES[kind];
        assert_int_not_equal(game->cpu_model, MODEL_UNSET);
        if (game->cpu_model != MODEL_FAST)
            continue;
        assert_false(game->scores_fives);
        assert_int_equal(game->opening, game->has_stock ? OPENING_STOCK : OPENING_DOUBLE_SIX);
        assert_int_equal(game->has_stock, !game_is_for_partners_only(kind));
        for (int seats = game->fewest_seats; seats <= game->most_seats; seats++)
            assert_int_equal(game->hand_sizes[seats], HAND_SIZE);
    }
}

static void assert_rising(const uint16_t *rows, int count, int first, int end)
{
    for (int i = 0; i < count; i++)
        assert_in_range(rows[i], i == 0 ? first : rows[i - 1] + 1, end - 1);
}

TEST(features_stay_in_their_blocks)
{
    Rng rng = {2};
    for (int i = 0; i < 100 * GAME_TOTAL; i++) {
        Round round = dealt_round(i % GAME_TOTAL, &rng);
        for (; !round_is_over(&round); handle_play(&round, any_move(&round, &rng))) {
            FastRollout rollout = rollout_of(&round);
            MoveList choices;
            FastFeatures features;
            board_moves(&rollout.board, round.hands[round.turn], &choices);
            fast_features_find(&features, &rollout.board, &rollout.hands[round.turn], &choices);
            assert_rising(features.of_turn, TURN_FEATURES, 0, ROWS_TILE);
            for (int j = 0; j < choices.count; j++)
                assert_rising(features.of_move[j], MOVE_FEATURES, ROWS_TILE, FEATURE_ROWS);
        }
    }
}

TEST(the_weights_fill_the_network_and_cannot_overflow_it)
{
    int last_row = 0;
    for (int unit = 0; unit < FAST_UNITS; unit++) {
        for (int row = 0; row < FEATURE_ROWS; row++)
            assert_true(abs(FAST_NETWORK.rows[row][unit]) <= FAST_MAX_WEIGHT);
        last_row |= FAST_NETWORK.rows[FEATURE_ROWS - 1][unit];
    }
    assert_int_not_equal(last_row, 0);
    assert_true(FAST_MAX_WEIGHT * (TURN_FEATURES + MOVE_FEATURES) * (FAST_UNITS / 16) <= INT16_MAX);
}

TEST(reading_the_others_moves_finds_more_of_their_tiles_than_the_passes_alone)
{
    static Inference inference;
    Rng rng = {3};
    double gain = 0;
    for (int i = 0; i < 100; i++) {
        Round round = dealt_round(0, &rng);
        while (!round_is_over(&round) && round.line.length < 10) {
            FastRollout now = rollout_of(&round);
            handle_play(&round, fast_rollout_move(&now));
        }
        SeatView view = view_of(&round, NULL, round.turn);
        assert_true(inference_init(&inference, &view));
        Seat partner = seat_partner(view.seat);
        double weights = 0;
        double read = 0;
        double guessed = 0;
        for (int j = 0; j < 100; j++) {
            Rollout rollout;
            double weight = inference_sample(&inference, &rng, &rollout);
            weights += weight;
            read +=
                weight * tileset_count(rollout.fast.hands[partner].tiles & round.hands[partner]);
            Deal deal = sampler_deal(&inference.sampler, &rng);
            guessed += tileset_count(deal.hands[partner] & round.hands[partner]);
        }
        gain += read / weights - guessed / 100;
    }
    assert_true(gain / 100 > 0.1);
}

static double worth(int ours, int theirs, Side winner, int points)
{
    SeatView view = {
        .rules = PRESETS[PRESET_PARTNERSHIP].rules,
        .seats = MAX_SEATS,
        .seat = 3,
        .plays_for_match = true,
        .score = {theirs, ours},
    };
    Stakes stakes = stakes_of(&view);
    return stakes_worth(&stakes, (Outcome){ENDING_OUT, winner, winner, points});
}

TEST(points_past_the_target_are_worth_nothing_more)
{
    assert_float_equal(worth(90, 20, 1, 10), 100, 0);
    assert_float_equal(worth(90, 20, 1, 60), 100, 0);
    assert_true(worth(90, 20, 1, 9) < 100);
    assert_float_equal(worth(20, 90, 0, 10), 0, 0);
    assert_true(worth(20, 90, 0, 9) > 0);
}

TEST(short_of_the_target_every_point_counts_and_the_sides_chances_add_up)
{
    assert_float_equal(worth(40, 40, NO_SIDE, 0), 50, 1e-4);
    for (int points = 0; points < 50; points++) {
        assert_true(worth(30, 45, 1, points + 1) > worth(30, 45, 1, points));
        assert_float_equal(worth(30, 45, 1, points), (100 - worth(45, 30, 0, points)), 1e-4);
    }
}

TEST(without_pips_only_winning_the_round_counts)
{
    SeatView view = {.rules = PRESETS[PRESET_DRAW].rules, .seats = 2};
    Stakes stakes = stakes_of(&view);
    assert_float_equal(stakes_worth(&stakes, (Outcome){ENDING_OUT, 0, 0, 0}), 100, 0);
    assert_float_equal(stakes_worth(&stakes, outcome_without_winner(ENDING_STOCK_EMPTY)), 50, 0);
    assert_float_equal(stakes_worth(&stakes, (Outcome){ENDING_OUT, 1, 1, 0}), 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rollout_follows_the_rules_move_for_move),
        cmocka_unit_test(every_game_names_a_model_that_can_play_it),
        cmocka_unit_test(features_stay_in_their_blocks),
        cmocka_unit_test(the_weights_fill_the_network_and_cannot_overflow_it),
        cmocka_unit_test(reading_the_others_moves_finds_more_of_their_tiles_than_the_passes_alone),
        cmocka_unit_test(points_past_the_target_are_worth_nothing_more),
        cmocka_unit_test(short_of_the_target_every_point_counts_and_the_sides_chances_add_up),
        cmocka_unit_test(without_pips_only_winning_the_round_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

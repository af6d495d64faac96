#include "core/cpu/cpu.h"
#include "tests/support/seeded_rounds.h"

#include <string.h>

static Move choose(const Round *round, const Match *match, CpuLevel level, int samples)
{
    SeatView view = view_of(round, match, round->turn);
    return cpu_choose(&view, level, &(CpuBudget){.seed = 7, .samples = samples});
}

TEST(every_level_plays_legal_moves_in_every_game)
{
    Rng rng = {1};
    for (int i = 0; i < 10 * GAME_TOTAL; i++) {
        Round round = dealt_round(i % GAME_TOTAL, &rng);
        Match match = match_new(&round.rules, round.deal.seats);
        match.score[0] = (int)rng_below(&rng, (uint32_t)round.rules.target);
        while (!round_is_over(&round))
            handle_play(&round, choose(&round, &match, (CpuLevel)(i % CPU_LEVEL_COUNT), 1 + i % 9));
    }
}

TEST(exchanging_the_hidden_tiles_never_changes_a_decision)
{
    Rng rng = {2};
    int exchanged = 0;
    for (int i = 0; i < 15 * GAME_TOTAL; i++) {
        Round round = dealt_round(i % GAME_TOTAL, &rng);
        play_until(&round, (int)rng_below(&rng, 16), &rng);
        if (round_is_over(&round))
            continue;
        Round twin = twin_for(&round, round.turn, &rng);
        exchanged += memcmp(twin.hands, round.hands, sizeof round.hands) != 0;
        for (CpuLevel level = 0; level < CPU_LEVEL_COUNT; level++)
            assert_true(
                move_equals(choose(&round, NULL, level, 30), choose(&twin, NULL, level, 30)));
    }
    assert_true(exchanged > 100);
}

static bool after_some_asking(void *asks_left)
{
    return --*(int *)asks_left <= 0;
}

TEST(thinking_stops_at_whichever_limit_comes_first)
{
    Round round = dealt_round(0, &(Rng){3});
    Deal deal = round.deal;
    round_start(&round, &PRESETS[PRESET_PARTNERSHIP].rules, &deal, (Opening){OPENING_SEAT, 0});
    SeatView view = view_of(&round, NULL, 0);
    int asks_left = 3;
    CpuBudget budget = {1, 0, after_some_asking, &asks_left};
    assert_int_equal(round_check(&round, 0, cpu_choose(&view, CPU_EXPERT, &budget)), MOVE_OK);
    assert_int_equal(asks_left, 0);

    asks_left = 1000;
    budget.samples = 50;
    assert_int_equal(round_check(&round, 0, cpu_choose(&view, CPU_EXPERT, &budget)), MOVE_OK);
    assert_in_range(asks_left, 950, 999);
}

/* Net points a round, each deal being played from both sides. */
static double margin(CpuLevel first, CpuLevel second, int deals)
{
    Rng rng = {4};
    int net = 0;
    for (int i = 0; i < deals; i++) {
        Round dealt = dealt_round(0, &rng);
        for (Side side = 0; side < 2; side++) {
            Round round = dealt;
            while (!round_is_over(&round))
                handle_play(&round,
                            choose(&round, NULL, round.turn % 2 == side ? first : second, 8));
            net += round.outcome.side == side ? round.outcome.points : -round.outcome.points;
        }
    }
    return net / (2.0 * deals);
}

TEST(each_level_beats_the_one_below)
{
    assert_true(margin(CPU_NORMAL, CPU_EASY, 500) > 5);
    assert_true(margin(CPU_EXPERT, CPU_NORMAL, 120) > 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_plays_legal_moves_in_every_game),
        cmocka_unit_test(exchanging_the_hidden_tiles_never_changes_a_decision),
        cmocka_unit_test(thinking_stops_at_whichever_limit_comes_first),
        cmocka_unit_test(each_level_beats_the_one_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "core/cpu/sampler.h"
#include "tests/support/seeded_rounds.h"

#include <string.h>

static Sampler sampler;

static void begin_sampling(const Round *round)
{
    SeatView view = view_of(round, NULL, round->turn);
    assert_true(sampler_init(&sampler, &view));
    assert_in_range(sampler.full, 0, MAX_FILLINGS - 1);
    assert_in_range(sampler.pocket_count, 1, MAX_POCKETS);
}

/* Whatever a seat has that fitted when it passed or drew, it must have drawn since. */
static bool agrees_with_passes(const Round *round, Seat seat, TileSet hand)
{
    Round start = round_rewound(round, 0);
    Line line = start.line;
    int draws = 0;
    for (int i = 0; i < round->history.count; i++)
        draws += round->history.turns[i].seat == seat && round->history.turns[i].kind == TURN_DRAW;
    hand |= tiles_laid_by(round, seat);
    for (int i = 0; i < round->history.count; i++) {
        const Turn *turn = &round->history.turns[i];
        if (turn->kind == TURN_PLAY)
            line_extend(&line, turn->move);
        if (turn->seat != seat || turn_lays_tile(turn))
            continue;
        if (tileset_count(line_fitting(&line, hand & ~line.played)) > draws)
            return false;
        draws -= turn->kind == TURN_DRAW;
    }
    return true;
}

static void assert_agrees(const Round *round, const Deal *deal)
{
    TileSet all = round->line.played;
    for (Seat seat = 0; seat < round->deal.seats; seat++) {
        assert_int_equal(tileset_count(deal->hands[seat]), tileset_count(round->hands[seat]));
        assert_true(agrees_with_passes(round, seat, deal->hands[seat]));
        all |= deal->hands[seat];
    }
    assert_int_equal(deal->stock_size, round_stock_left(round));
    for (int i = 0; i < deal->stock_size; i++)
        all |= tileset_of(deal->stock[i]);
    assert_int_equal(all, ALL_TILES);
    assert_int_equal(deal->hands[round->turn], round->hands[round->turn]);
}

TEST(every_deal_is_whole_and_agrees_with_every_pass_and_draw)
{
    Rng rng = {1};
    for (int i = 0; i < 600; i++) {
        Round round = dealt_round(i % GAME_TOTAL, &rng);
        for (; !round_is_over(&round); handle_play(&round, any_move(&round, &rng))) {
            begin_sampling(&round);
            Deal deal = sampler_deal(&sampler, &rng);
            assert_agrees(&round, &deal);
        }
    }
}

/* The ways to share `tiles` among the seats from `seat` round to the one on turn. */
static int count_by_trial(const Round *round, Seat seat, TileSet tiles)
{
    if (seat == round->turn)
        return 1;
    int ways = 0;
    for (TileSet hand = tiles; hand; hand = (hand - 1) & tiles) {
        if (tileset_count(hand) == tileset_count(round->hands[seat]) &&
            agrees_with_passes(round, seat, hand))
            ways += count_by_trial(round, (seat + 1) % MAX_SEATS, tiles & ~hand);
    }
    return ways;
}

TEST(it_counts_exactly_the_deals_that_fit_even_when_only_one_does)
{
    Rng rng = {2};
    int lone_deals = 0;
    for (int i = 0; i < 200; i++) {
        Round round = dealt_round(0, &rng);
        play_until(&round, 17 + i % 4, &rng);
        if (round_is_over(&round))
            continue;
        begin_sampling(&round);
        TileSet hidden = ALL_TILES & ~round.line.played & ~round.hands[round.turn];
        int ways = count_by_trial(&round, (round.turn + 1) % MAX_SEATS, hidden);
        assert_int_equal(sampler.ways[sampler.full], ways);
        lone_deals += ways == 1;
    }
    assert_true(lone_deals > 0);
}

TEST(the_true_deal_comes_up_as_often_as_any_other)
{
    enum { EXPECTED = 100, FEW_WAYS = 40 };
    Rng rng = {3};
    int tried[GAME_TOTAL] = {0};
    for (int i = 0; i < 400; i++) {
        Round round = dealt_round(i % GAME_TOTAL, &rng);
        play_until(&round, 18, &rng);
        if (round_is_over(&round))
            continue;
        begin_sampling(&round);
        uint64_t ways = sampler.ways[sampler.full];
        if (ways > FEW_WAYS)
            continue;
        int hits = 0;
        for (uint64_t j = 0; j < EXPECTED * ways; j++) {
            Deal deal = sampler_deal(&sampler, &rng);
            hits += memcmp(deal.hands, round.hands, sizeof deal.hands) == 0;
        }
        /* A hand that has drawn can fill its pockets in several ways. */
        assert_in_range(hits, 60, round.rules.game == GAME_DRAW ? EXPECTED * ways : 140);
        tried[i % GAME_TOTAL]++;
    }
    assert_true(tried[0] > 0 && tried[GAME_TOTAL - 2] > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_deal_is_whole_and_agrees_with_every_pass_and_draw),
        cmocka_unit_test(it_counts_exactly_the_deals_that_fit_even_when_only_one_does),
        cmocka_unit_test(the_true_deal_comes_up_as_often_as_any_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

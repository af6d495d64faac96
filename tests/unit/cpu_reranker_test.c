/* The expert's reranker, and the odds of the hidden tiles that it goes by. */
#include "core/cpu/inference.h"
#include "tests/support/seeded_rounds.h"

#include <math.h>
#include <string.h>

/* A partnership round just dealt, as the skilled style sees it. */
static FastRollout dealt_rollout(const Round *round)
{
    SeatView view = view_of(round, NULL, round->turn);
    Board board = board_of(&view);
    Deal now = {.seats = MAX_SEATS};
    memcpy(now.hands, round->hands, sizeof now.hands);
    FastRollout rollout = fast_rollout_new(&round->rules, &FAST_NETWORK, &board, &now);
    fast_rollout_rerank(&rollout, &RERANKER, &(TileOdds){0});
    return rollout;
}

/* Plays both on, skilfully or at random. False if the round ends before the line is this long. */
static bool play_both_until(Round *round, FastRollout *rollout, int length, Rng *at_random)
{
    while (!round_is_over(round) && round->line.length < length) {
        Move move = at_random ? any_move(round, at_random) : fast_rollout_move(rollout);
        handle_play(round, move);
        fast_rollout_step(rollout, move);
    }
    return !round_is_over(round);
}

static TileSet unseen_by_turn(const FastRollout *rollout)
{
    return rollout->board.unplayed.tiles & ~rollout->hands[rollout->board.turn].tiles;
}

static Marginals marginals_of(const FastRollout *rollout, const TileOdds *tile_odds)
{
    Marginals marginals;
    tile_odds_marginals(tile_odds, &rollout->board, unseen_by_turn(rollout), &marginals);
    return marginals;
}

TEST(the_marginals_share_out_every_unseen_tile_and_none_against_a_pass)
{
    Rng rng = {1};
    int ruled_out = 0;
    for (int i = 0; i < 600; i++) {
        Round round = dealt_round(i % PARTNERSHIP_GAMES, &rng);
        FastRollout rollout = dealt_rollout(&round);
        if (!play_both_until(&round, &rollout, i % 23, &rng))
            continue;
        Marginals marginals = marginals_of(&rollout, &rollout.tile_odds);
        for (TileSet unseen = unseen_by_turn(&rollout); unseen;) {
            Tile tile = tileset_pop(&unseen);
            BySeat holds = marginals.holds[tile];
            assert_true(fabsf(holds[NEXT] + holds[PARTNER] + holds[PREVIOUS] - 1) < 1e-4F);
            for (int place = NEXT; place <= PREVIOUS; place++) {
                Seat seat = (round.turn + place) % MAX_SEATS;
                bool lacks = tileset_has(rollout.board.lacking[seat], tile);
                assert_int_equal(holds[place] == 0, lacks);
                ruled_out += lacks;
            }
        }
        for (int suit = 0; suit < SUIT_COUNT; suit++) {
            BySeat length = marginals.length[suit];
            float unseen = (float)tileset_count(unseen_by_turn(&rollout) & SUIT_TILES[suit]);
            assert_true(fabsf(length[NEXT] + length[PARTNER] + length[PREVIOUS] - unseen) < 1e-3F);
        }
    }
    assert_true(ruled_out > 200);
}

/* How many of the partner's tiles the marginals expect them to have. */
static float found_of_partners(const FastRollout *rollout, const TileOdds *tile_odds)
{
    Marginals marginals = marginals_of(rollout, tile_odds);
    float found = 0;
    for (TileSet held = rollout->hands[seat_partner(rollout->board.turn)].tiles; held;)
        found += marginals.holds[tileset_pop(&held)][PARTNER];
    return found;
}

TEST(the_tells_find_more_of_a_partners_tiles_than_the_passes_alone)
{
    Rng rng = {2};
    float gain = 0;
    for (int i = 0; i < 200; i++) {
        Round round = dealt_round(0, &rng);
        FastRollout rollout = dealt_rollout(&round);
        assert_true(play_both_until(&round, &rollout, 9, NULL));
        gain += found_of_partners(&rollout, &rollout.tile_odds) -
                found_of_partners(&rollout, &(TileOdds){0});
    }
    assert_true(gain / 200 > 0.1F);
}

static double favour_of(const TileOdds *tile_odds, const Deal *deal, Seat own)
{
    double favour = 1;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        for (TileSet tiles = seat == own ? 0 : deal->hands[seat]; tiles;)
            favour *= tile_odds_of(tile_odds, seat, tileset_pop(&tiles));
    }
    return favour;
}

/* Adds `weight` for each tile of a deal to its holder's account. */
static void tally(double shares[MAX_SEATS][TILE_COUNT], const Deal *deal, double weight)
{
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        for (TileSet tiles = deal->hands[seat]; tiles;)
            shares[seat][tileset_pop(&tiles)] += weight;
    }
}

TEST(guided_deals_come_up_as_the_samplers_would_if_weighed_by_their_odds)
{
    enum { DEALS = 4000 };
    static Inference inference;
    Rng rng = {3};
    for (int i = 0; i < 10; i++) {
        Round round = dealt_round(0, &rng);
        FastRollout rollout = dealt_rollout(&round);
        if (!play_both_until(&round, &rollout, 15, NULL))
            continue;
        SeatView view = view_of(&round, NULL, round.turn);
        assert_true(inference_init(&inference, &view));
        assert_memory_equal(&inference.state.fast.tile_odds, &rollout.tile_odds, sizeof(TileOdds));
        double guided[MAX_SEATS][TILE_COUNT] = {0};
        double weighed[MAX_SEATS][TILE_COUNT] = {0};
        double total = 0;
        for (int j = 0; j < DEALS; j++) {
            Deal deal = guided_sampler_deal(&inference.guided_sampler, &rng);
            for (Seat seat = 0; seat < MAX_SEATS; seat++) {
                assert_int_equal(tileset_count(deal.hands[seat]), view.hand_sizes[seat]);
                assert_int_equal(deal.hands[seat] & inference.state.fast.board.lacking[seat], 0);
            }
            tally(guided, &deal, 1.0 / DEALS);
            deal = sampler_deal(&inference.sampler, &rng);
            double favour = favour_of(&inference.state.fast.tile_odds, &deal, view.seat);
            tally(weighed, &deal, favour);
            total += favour;
        }
        for (int j = 0; j < MAX_SEATS * TILE_COUNT; j++)
            assert_true(fabs(guided[j % MAX_SEATS][j / MAX_SEATS] -
                             weighed[j % MAX_SEATS][j / MAX_SEATS] / total) < 0.08);
    }
}

/* The units that measures add up to, in numbers too wide to overflow. */
static int wide_sum(const Measures *measures, int unit)
{
    int sum = 0;
    for (int i = 0; i < measures->count; i++) {
        for (int part = 0; part < MEASURE_WIDTH; part++)
            sum += measures->list[i].amounts[part] *
                   RERANKER.rows[reranker_row(&measures->list[i], part)][unit];
    }
    return (int)floor(sum / (double)MEASURE_SCALE);
}

TEST(every_kind_of_vectors_gives_the_exact_sums)
{
    Rng rng = {4};
    for (int i = 0; i < 500; i++) {
        Round round = dealt_round(i % PARTNERSHIP_GAMES, &rng);
        FastRollout rollout = dealt_rollout(&round);
        if (!play_both_until(&round, &rollout, i % 23, &rng))
            continue;
        Marginals marginals = marginals_of(&rollout, &rollout.tile_odds);
        Measures measures;
        measures_of_move(&measures, &marginals, &rollout.board, &rollout.hands[round.turn],
                         any_move(&round, &rng));
        for (int j = 0; j < measures.count; j++)
            assert_in_range(measures.list[j].kind, 0, MEASURE_KINDS - 1);
        uint16_t feature = (uint16_t)rng_below(&rng, FEATURE_ROWS);
        Units plain = {0};
        Units widest = {0};
        reranker_add(VECTORS_PLAIN, &RERANKER, &feature, 1, &measures, &plain);
        reranker_add(reranker_vectors(), &RERANKER, &feature, 1, &measures, &widest);
        assert_memory_equal(&plain, &widest, sizeof plain);
        for (int unit = 0; unit < RERANKER_UNITS; unit++)
            assert_true(plain.sums[unit] ==
                        wide_sum(&measures, unit) + RERANKER.rows[feature][unit]);
    }
}

TEST(the_reranker_changes_some_moves_and_for_the_better)
{
    Rng rng = {5};
    int changed = 0;
    int gain = 0;
    for (int i = 0; i < 2500; i++) {
        Round round = dealt_round(0, &rng);
        FastRollout rollout = dealt_rollout(&round);
        for (Outcome outcome = {0}; outcome.ending == ENDING_NONE;) {
            FastRollout plain = rollout;
            plain.reranker = NULL;
            Move moves[] = {fast_rollout_move(&rollout), fast_rollout_move(&plain)};
            for (int j = 0; j < 2 && !move_equals(moves[0], moves[1]); j++) {
                Outcome end = fast_rollout_finish(&plain, moves[j]);
                gain += (end.side == (rollout.board.turn + j) % 2 ? 1 : -1) * end.points;
                changed += j;
            }
            outcome = fast_rollout_step(&rollout, moves[1]);
        }
    }
    assert_true(changed > 2500);
    assert_true(gain > changed / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_marginals_share_out_every_unseen_tile_and_none_against_a_pass),
        cmocka_unit_test(the_tells_find_more_of_a_partners_tiles_than_the_passes_alone),
        cmocka_unit_test(guided_deals_come_up_as_the_samplers_would_if_weighed_by_their_odds),
        cmocka_unit_test(every_kind_of_vectors_gives_the_exact_sums),
        cmocka_unit_test(the_reranker_changes_some_moves_and_for_the_better),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "core/cpu/cpu.h"
#include "core/cpu/inference.h"
#include "tests/support/net_points.h"
#include "tests/support/rounds.h"
#include "tests/support/seeded_rounds.h"

#include <string.h>

static const struct {
    const char *words;
    int seats;
} TABLES[] = {
    {"block", 2},
    {"block", 3},
    {"block", 4},
    {"fives", 2},
    {"fives", 3},
    {"fives", 4},
    {"dominican", 4},
    {"fives 1", 3},
    {"fives spinner=none", 2},
    {"fives spinner=none", 4},
};

enum { TABLE_COUNT = sizeof TABLES / sizeof *TABLES };

static Inference inference;

/* Every other round opens with a free lead. */
static Round any_round(int number, Rng *rng)
{
    Rules rules = rounds_rules(TABLES[number % TABLE_COUNT].words);
    Match match = match_new(&rules, TABLES[number % TABLE_COUNT].seats);
    Opening lead = {OPENING_SEAT, (Seat)rng_below(rng, (uint32_t)match.seats)};
    Deal deal = deal_shuffled(&rules, match.seats, rng_source(rng));
    Round round;
    round_start(&round, &rules, &deal,
                number / TABLE_COUNT % 2 ? lead : match_first_opening(&match));
    return round;
}

static void play_some(Round *round, int moves, Rng *rng)
{
    while (moves-- > 0 && !round_is_over(round))
        handle_play(round, any_move(round, rng));
}

static Move choose(const Round *round, const Match *match, CpuLevel level, int samples)
{
    SeatView view = view_of(round, match, round->turn);
    return cpu_choose(&view, level, &(CpuBudget){.seed = 7, .samples = samples});
}

TEST(every_level_plays_legal_moves_through_whole_matches)
{
    Rng rng = {1};
    for (int i = 0; i < CPU_LEVEL_COUNT * TABLE_COUNT; i++) {
        Rules rules = rounds_rules(TABLES[i % TABLE_COUNT].words);
        Match match = match_new(&rules, TABLES[i % TABLE_COUNT].seats);
        for (Opening opening = match_first_opening(&match); !match.over;) {
            Deal deal = deal_shuffled(&rules, match.seats, rng_source(&rng));
            Round round;
            match_start_round(&match, &round, &deal, opening);
            while (!round_is_over(&round))
                handle_play(&round, choose(&round, &match, (CpuLevel)(i / TABLE_COUNT), 2));
            match_score_round(&match, &round);
            opening = match_opening_after(&match, &round);
        }
    }
}

TEST(exchanging_the_hidden_tiles_never_changes_a_decision)
{
    Rng rng = {2};
    int exchanged = 0;
    for (int i = 0; i < 10 * TABLE_COUNT; i++) {
        Round round = any_round(i, &rng);
        play_some(&round, (int)rng_below(&rng, 12), &rng);
        if (round_is_over(&round))
            continue;
        Round twin = twin_for(&round, round.turn, &rng);
        exchanged += memcmp(twin.hands, round.hands, sizeof round.hands) != 0;
        for (CpuLevel level = 0; level < CPU_LEVEL_COUNT; level++)
            assert_true(
                move_equals(choose(&round, NULL, level, 10), choose(&twin, NULL, level, 10)));
    }
    assert_true(exchanged > 70);
}

/* It fails if the weights are not those of the present features. */
TEST(normal_beats_easy_at_every_table)
{
    enum { DEALS = 120 };
    Rng rng = {4};
    double net[TABLE_COUNT] = {0};
    for (int i = 0; i < DEALS * TABLE_COUNT; i++) {
        Round dealt = any_round(i, &rng);
        for (Side side = 0; side < 2; side++) {
            Round round = dealt;
            while (!round_is_over(&round)) {
                bool is_ours = rules_side_of(&round.rules, round.turn) == side;
                handle_play(&round,
                            is_ours ? choose(&round, NULL, CPU_NORMAL, 1) : any_move(&round, &rng));
            }
            net[i % TABLE_COUNT] += net_points(&round, side) / (2 * DEALS);
        }
    }
    for (int i = 0; i < TABLE_COUNT; i++)
        assert_true(net[i] > 1);
}

/* Undoes the draw of one of the hand's tiles: one that the seat cannot have held before, if any. */
static Tile take_back_draw(TileSet *hand, TileSet impossible)
{
    TileSet drawn = *hand & impossible ? *hand & impossible : *hand;
    Tile tile = tileset_pop(&drawn);
    *hand &= ~tileset_of(tile);
    return tile;
}

/* The tiles that a seat is seen not to hold at each turn, by the rules alone. */
static void find_impossible(const Round *round, TileSet impossible[MAX_TURNS])
{
    Line line = line_empty(round->line.kind);
    for (int i = 0; i < round->history.count; i++) {
        const Turn *turn = &round->history.turns[i];
        impossible[i] = turn_lays_tile(turn) ? 0 : line_fitting(&line, ALL_TILES);
        if (turn_lays_tile(turn))
            line_extend(&line, turn->move);
    }
}

/* A deal that would have led to the imagined round, if any would. */
static Deal deal_behind(const Round *round, const Round *imagined)
{
    TileSet impossible[MAX_TURNS];
    find_impossible(round, impossible);
    Deal deal = {.seats = round->deal.seats, .stock_size = round->stock_used};
    memcpy(deal.hands, imagined->hands, sizeof deal.hands);
    int drawn = round->stock_used;
    for (int i = round->history.count - 1; i >= 0; i--) {
        const Turn *turn = &round->history.turns[i];
        TileSet *hand = &deal.hands[turn->seat];
        if (turn_lays_tile(turn))
            *hand |= tileset_of(move_tile(turn->move));
        if (turn->kind != TURN_DRAW)
            continue;
        /* The latest time that one of its tiles was ruled out says which came last. */
        TileSet late = 0;
        for (int j = i; j >= 0 && !late; j--)
            late = round->history.turns[j].seat == turn->seat ? *hand & impossible[j] : 0;
        for (TileSet rest = late ? 0 : *hand; rest && round->history.turns[0].kind == TURN_OPEN;) {
            Tile tile = tileset_pop(&rest);
            if (round_opening_rank(tile) >
                round_opening_rank(move_tile(round->history.turns[0].move)))
                late |= tileset_of(tile);
        }
        deal.stock[--drawn] = take_back_draw(hand, late);
    }
    for (int i = 0; i < imagined->deal.stock_size; i++)
        deal.stock[deal.stock_size++] = imagined->deal.stock[i];
    return deal;
}

static void assert_could_be(const Round *round, const Round *imagined)
{
    TileSet seen = round->line.played;
    for (Seat seat = 0; seat < round->deal.seats; seat++) {
        assert_int_equal(tileset_count(imagined->hands[seat]), tileset_count(round->hands[seat]));
        assert_int_equal(seen & imagined->hands[seat], 0);
        seen |= imagined->hands[seat];
    }
    assert_int_equal(round_stock_left(imagined), round_stock_left(round));
    for (int i = 0; i < round_stock_left(imagined); i++) {
        assert_false(tileset_has(seen, imagined->deal.stock[i]));
        seen |= tileset_of(imagined->deal.stock[i]);
    }
    assert_int_equal(seen & ~rules_tiles(&round->rules, round->deal.seats), 0);
    assert_int_equal(imagined->hands[round->turn], round->hands[round->turn]);
    Deal deal = deal_behind(round, imagined);
    Round replayed;
    assert_true(replays_on(round, &deal, &replayed));
    assert_int_equal(replayed.line.played, round->line.played);
}

TEST(every_imagined_deal_would_have_given_the_same_opening_passes_and_draws)
{
    Rng rng = {3};
    for (int i = 0; i < 30 * TABLE_COUNT; i++) {
        Round round = any_round(i, &rng);
        bool is_general = rules_game(&round.rules)->cpu_model == MODEL_GENERAL;
        for (; is_general && !round_is_over(&round); play_some(&round, 1, &rng)) {
            SeatView view = view_of(&round, NULL, round.turn);
            assert_true(inference_init(&inference, &view));
            assert_in_range(inference.sampler.full, 0, MAX_FILLINGS - 1);
            Rollout rollout;
            assert_true(inference_sample(&inference, &rng, &rollout) > 0);
            assert_could_be(&round, &rollout.general.round);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_plays_legal_moves_through_whole_matches),
        cmocka_unit_test(exchanging_the_hidden_tiles_never_changes_a_decision),
        cmocka_unit_test(normal_beats_easy_at_every_table),
        cmocka_unit_test(every_imagined_deal_would_have_given_the_same_opening_passes_and_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

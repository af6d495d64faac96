/* Learns the network from nothing by self-play, and writes it as C on standard output.
 *
 * At each decision every legal move is played out on the true deal. A player does not see that
 * deal, so over many rounds the results average to each move's worth given what it does see. The
 * network then follows the policy gradient, with a reward for staying undecided between close
 * moves: that keeps its chances useful for reading other people's play. */
#include "core/cpu/playout.h"
#include "core/cpu/stakes.h"

#include <glib.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { DEFAULT_STEPS = 20000, ROUNDS_PER_STEP = 500, REPORTS = 10 };

static const float LEARNING_RATE = 0.004F;
static const float WEIGHT_DECAY = 0.03F;
static const float NOISE_FLOOR = 3;       /* slows the rows that are seldom seen */
static const float POINTS_PER_NAT = 1.2F; /* the reward for staying undecided, at the end */
static const float COOLING = 1;           /* how much greater it is at the start */
static const float POINTS_PER_PERCENT = 0.4F;

static const struct {
    const char *words;
    int seats;
    float share;
} CURRICULUM[] = {
    {"partnership", 4, 64},
    {"count=all", 4, 2},
    {"latin", 4, 5},
    {"all-pips", 4, 5},
    {"six-love", 4, 5},
    {"six-love block=team", 4, 2},
    {"draw", 2, 6},
    {"draw", 3, 4},
    {"draw stock=play-on 100", 2, 4},
    {"draw stock=play-on 100", 3, 3},
};

enum { LESSONS = G_N_ELEMENTS(CURRICULUM) };

typedef float Weights[FEATURE_ROWS][NETWORK_UNITS];

typedef struct {
    Network network; /* `weights`, rounded */
    Weights weights;
    Weights gradient;
    Weights mean; /* Adam's running moments of the gradient */
    Weights square;
    Rules rules[LESSONS];
    float shares[LESSONS];
    float points_per_nat;
    Rng rng;
} Trainer;

static void add_rows(int16_t *restrict sums, const Network *network, const uint16_t *rows,
                     int count)
{
    for (int i = 0; i < count; i++) {
        for (int unit = 0; unit < NETWORK_UNITS; unit++)
            sums[unit] = (int16_t)(sums[unit] + network->rows[rows[i]][unit]);
    }
}

static void push_rows(Trainer *trainer, const uint16_t *rows, int count, const float *restrict push)
{
    for (int i = 0; i < count; i++) {
        for (int unit = 0; unit < NETWORK_UNITS; unit++)
            trainer->gradient[rows[i]][unit] += push[unit];
    }
}

/* Adds to the gradient what would raise one move's score by `amount`. */
static void encourage(Trainer *trainer, const Features *features, int move, float amount)
{
    int16_t sums[NETWORK_UNITS] = {0};
    add_rows(sums, &trainer->network, features->of_turn, TURN_FEATURES);
    add_rows(sums, &trainer->network, features->of_move[move], MOVE_FEATURES);
    float push[NETWORK_UNITS];
    for (int unit = 0; unit < NETWORK_UNITS; unit++)
        push[unit] = (float)(sums[unit] > 0) * (unit < NETWORK_UNITS / 2 ? amount : -amount);
    push_rows(trainer, features->of_turn, TURN_FEATURES, push);
    push_rows(trainer, features->of_move[move], MOVE_FEATURES, push);
}

/* Learns from one decision, and returns the move to go on with. */
static Move study(Trainer *trainer, const Playout *playout, Stakes stakes)
{
    const Board *board = &playout->board;
    const Hand *hand = &playout->hands[board->turn];
    Choices choices;
    board_choices(board, hand->tiles, &choices);
    if (choices.count == 1)
        return choices.moves[0];

    Features features;
    int scores[MAX_CHOICES];
    float chances[MAX_CHOICES];
    features_find(&features, board, hand, &choices);
    network_score(&trainer->network, &features, choices.count, scores);
    style_chances(scores, choices.count, NETWORK_SCALE, chances);

    stakes.side = rules_side_of(playout->rules, board->turn);
    float scale = stakes.goal == GOAL_ROUND ? POINTS_PER_PERCENT : 1;
    float gains[MAX_CHOICES];
    float expected = 0;
    for (int i = 0; i < choices.count; i++) {
        double worth = stakes_worth(&stakes, playout_finish(playout, choices.moves[i]));
        gains[i] =
            scale * (float)worth - trainer->points_per_nat * (float)scores[i] / NETWORK_SCALE;
        expected += chances[i] * gains[i];
    }
    for (int i = 0; i < choices.count; i++)
        encourage(trainer, &features, i, chances[i] * (gains[i] - expected));
    return choices.moves[style_draw(chances, choices.count, &trainer->rng)];
}

static void study_round(Trainer *trainer)
{
    Rng *rng = &trainer->rng;
    int lesson = style_draw(trainer->shares, LESSONS, rng);
    const Rules *rules = &trainer->rules[lesson];
    Match match = match_new(rules, CURRICULUM[lesson].seats);
    Deal deal = deal_shuffled(rules, match.seats, rng_source(rng));
    Opening opening = match_first_opening(&match);
    if (rules_have_partners(rules) && rng_below(rng, 2))
        opening.kind = OPENING_SEAT;
    Round round;
    round_start(&round, rules, &deal, opening);
    if (round_is_over(&round))
        return;

    SeatView view = view_of(&round, NULL, round.turn);
    Board board = board_of(&view);
    Stakes stakes = stakes_of(&view);
    deal.stock_size = round_stock_left(&round);
    memcpy(deal.hands, round.hands, sizeof deal.hands);
    memcpy(deal.stock, round.deal.stock + round.stock_used, (size_t)deal.stock_size);
    Playout playout = playout_new(rules, &trainer->network, &board, &deal);
    while (playout_step(&playout, study(trainer, &playout, stakes)).ending == ENDING_NONE)
        continue;
}

/* One step of Adam. */
static void update(Trainer *trainer, float rate)
{
    const float limit = (float)NETWORK_MAX_WEIGHT / NETWORK_SCALE;
    for (int row = 0; row < FEATURE_ROWS; row++) {
        for (int unit = 0; unit < NETWORK_UNITS; unit++) {
            float gradient = trainer->gradient[row][unit];
            float *mean = &trainer->mean[row][unit];
            float *square = &trainer->square[row][unit];
            float *weight = &trainer->weights[row][unit];
            /* The small additions keep unused rows' moments from decaying into slow subnormals. */
            *mean += 0.1F * (gradient - *mean) + 1e-20F;
            *square += 0.005F * (gradient * gradient - *square) + 1e-20F;
            *weight += rate * (*mean / (sqrtf(*square) + NOISE_FLOOR) - WEIGHT_DECAY * *weight);
            *weight = CLAMP(*weight, -limit, limit);
            trainer->network.rows[row][unit] = (int16_t)lrintf(*weight * NETWORK_SCALE);
            trainer->gradient[row][unit] = 0;
        }
    }
}

static void begin(Trainer *trainer)
{
    for (int i = 0; i < LESSONS; i++) {
        trainer->rules[i] = PRESETS[PRESET_PARTNERSHIP].rules;
        if (rules_parse(&trainer->rules[i], CURRICULUM[i].words) != RULES_OK)
            g_error("not a rule set: %s", CURRICULUM[i].words);
        trainer->shares[i] = CURRICULUM[i].share;
    }
    for (int row = 0; row < FEATURE_ROWS; row++) {
        for (int unit = 0; unit < NETWORK_UNITS; unit++)
            trainer->weights[row][unit] = ((float)rng_below(&trainer->rng, 2001) - 1000) / 20000;
    }
    update(trainer, 0);
}

static void print_network(const Network *network)
{
    puts("/* Written by `make train`: one line for each row of features.h. */\n"
         "#include \"core/cpu/network.h\"\n\n"
         "// clang-format off\n"
         "const Network TRAINED_NETWORK = {{");
    for (int row = 0; row < FEATURE_ROWS; row++) {
        for (int unit = 0; unit < NETWORK_UNITS; unit++)
            printf("%c%d", unit == 0 ? '{' : ',', network->rows[row][unit]);
        puts("},");
    }
    puts("}};");
}

int main(int argc, char **argv)
{
    static Trainer trainer;
    guint64 steps = DEFAULT_STEPS;
    if (argc > 2 ||
        (argc == 2 && !g_ascii_string_to_unsigned(argv[1], 10, REPORTS, G_MAXINT, &steps, NULL))) {
        g_printerr("usage: train [STEPS] > weights.c\n");
        return 2;
    }
    begin(&trainer);
    for (guint64 step = 1; step <= steps; step++) {
        float done = (float)step / (float)steps;
        trainer.points_per_nat = POINTS_PER_NAT + COOLING * (1 - done);
        for (int i = 0; i < ROUNDS_PER_STEP; i++)
            study_round(&trainer);
        update(&trainer, LEARNING_RATE * MIN(50 * done, 1 - done));
        if (step % (steps / REPORTS) == 0)
            g_printerr("%.0f%% trained\n", 100.0 * done);
    }
    print_network(&trainer.network);
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}

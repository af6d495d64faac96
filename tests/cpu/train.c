/* Learns the first network from nothing by self-play, and writes it as C on standard output. */
#include "tests/cpu/training.h"

#include <glib.h>
#include <stdio.h>

enum { USUAL_STEPS = 20000 };

static const Pace PACE = {.rate = 0.004F, .decay = 0.03F, .noise_floor = 3};
static const float POINTS_PER_NAT = 1.2F; /* the reward for staying undecided, at the end */
static const float COOLING = 1;           /* how much greater it is at the start */

typedef struct {
    Network network; /* `weights`, rounded */
    Weight weights[FEATURE_ROWS][NETWORK_UNITS];
    float gradient[FEATURE_ROWS][NETWORK_UNITS];
    Curriculum curriculum;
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

    float gains[MAX_CHOICES];
    float expected = 0;
    for (int i = 0; i < choices.count; i++) {
        float worth = training_worth(playout, stakes, playout_finish(playout, choices.moves[i]));
        gains[i] = worth - trainer->points_per_nat * (float)scores[i] / NETWORK_SCALE;
        expected += chances[i] * gains[i];
    }
    for (int i = 0; i < choices.count; i++)
        encourage(trainer, &features, i, chances[i] * (gains[i] - expected));
    return choices.moves[style_draw(chances, choices.count, &trainer->rng)];
}

static void study_round(Trainer *trainer)
{
    Playout playout;
    Stakes stakes;
    if (!curriculum_deal(&trainer->curriculum, &trainer->network, &trainer->rng, &playout, &stakes))
        return;
    while (playout_step(&playout, study(trainer, &playout, stakes)).ending == ENDING_NONE)
        continue;
}

static void update(Trainer *trainer, float share_of_rate)
{
    Pace pace = PACE;
    pace.rate *= share_of_rate;
    for (int row = 0; row < FEATURE_ROWS; row++)
        training_update(pace, NETWORK_UNITS, trainer->weights[row], trainer->gradient[row],
                        trainer->network.rows[row]);
}

static void begin(Trainer *trainer)
{
    trainer->curriculum = curriculum_new(LESSONS);
    for (int row = 0; row < FEATURE_ROWS; row++) {
        for (int unit = 0; unit < NETWORK_UNITS; unit++)
            trainer->weights[row][unit].value =
                ((float)rng_below(&trainer->rng, 2001) - 1000) / 20000;
    }
    update(trainer, 0);
}

static void print_network(const Network *network)
{
    puts("/* Written by `make train`: one line for each row of features.h. */\n"
         "#include \"core/cpu/network.h\"\n\n"
         "// clang-format off\n"
         "const Network TRAINED_NETWORK = {{");
    for (int row = 0; row < FEATURE_ROWS; row++)
        training_print(network->rows[row], NETWORK_UNITS);
    puts("}};");
}

int main(int argc, char **argv)
{
    static Trainer trainer;
    int steps = training_steps(argc, argv, USUAL_STEPS);
    if (steps == 0)
        return 2;
    begin(&trainer);
    for (int step = 1; step <= steps; step++) {
        float done = (float)step / (float)steps;
        trainer.points_per_nat = POINTS_PER_NAT + COOLING * (1 - done);
        for (int i = 0; i < ROUNDS_PER_STEP; i++)
            study_round(&trainer);
        update(&trainer, MIN(50 * done, 1 - done));
        training_report(step, steps);
    }
    print_network(&trainer.network);
    return training_status();
}

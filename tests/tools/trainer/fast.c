/* Trains the fast model's network. */
#include "tests/tools/trainer/curriculum.h"
#include "tests/tools/trainer/trainer.h"

#include <glib.h>

static const Adam ADAM = {.rate = 0.004F, .decay = 0.03F, .noise_floor = 3, .square_rate = 0.005F};

typedef struct {
    FastNetwork network; /* `weights`, rounded */
    float weights[FEATURE_ROWS][FAST_UNITS];
    Moments moments[FEATURE_ROWS][FAST_UNITS];
    float gradient[FEATURE_ROWS][FAST_UNITS];
    Curriculum curriculum;
    float points_per_nat;
    Rng rng;
} Trainer;

static Trainer trainer;

static void add_rows(int16_t *restrict sums, const FastNetwork *network, const uint16_t *rows,
                     int count)
{
    for (int i = 0; i < count; i++) {
        for (int unit = 0; unit < FAST_UNITS; unit++)
            sums[unit] = (int16_t)(sums[unit] + network->rows[rows[i]][unit]);
    }
}

static void push_rows(const uint16_t *rows, int count, const float *restrict push)
{
    for (int i = 0; i < count; i++) {
        for (int unit = 0; unit < FAST_UNITS; unit++)
            trainer.gradient[rows[i]][unit] += push[unit];
    }
}

/* Adds to the gradient what would raise one move's score by `amount`. */
static void encourage(const FastFeatures *features, int move, float amount)
{
    int16_t sums[FAST_UNITS] = {0};
    add_rows(sums, &trainer.network, features->of_turn, TURN_FEATURES);
    add_rows(sums, &trainer.network, features->of_move[move], MOVE_FEATURES);
    float push[FAST_UNITS];
    for (int unit = 0; unit < FAST_UNITS; unit++)
        push[unit] = (float)(sums[unit] > 0) * (unit < FAST_UNITS / 2 ? amount : -amount);
    push_rows(features->of_turn, TURN_FEATURES, push);
    push_rows(features->of_move[move], MOVE_FEATURES, push);
}

/* Learns from one decision, and returns the move to go on with. */
static Move study(const FastRollout *rollout, Stakes stakes)
{
    const Board *board = &rollout->board;
    const Hand *hand = &rollout->hands[board->turn];
    MoveList choices;
    board_moves(board, hand->tiles, &choices);
    if (choices.count == 1)
        return choices.moves[0];

    FastFeatures features;
    int scores[MAX_CHOICES];
    float chances[MAX_CHOICES];
    fast_features_find(&features, board, hand, &choices);
    fast_network_score(&trainer.network, &features, choices.count, scores);
    policy_chances(scores, choices.count, SCORE_SCALE, chances);

    float worths[MAX_CHOICES];
    float advantages[MAX_CHOICES];
    for (int i = 0; i < choices.count; i++)
        worths[i] =
            curriculum_worth(rollout, stakes, fast_rollout_finish(rollout, choices.moves[i]));
    trainer_advantages((Trials){choices.count, scores, chances, worths, 1}, trainer.points_per_nat,
                       advantages);
    for (int i = 0; i < choices.count; i++)
        encourage(&features, i, advantages[i]);
    return choices.moves[policy_draw(chances, choices.count, &trainer.rng)];
}

static void study_round(void)
{
    FastRollout rollout;
    Stakes stakes;
    if (!curriculum_deal(&trainer.curriculum, &trainer.network, &trainer.rng, &rollout, &stakes))
        return;
    while (fast_rollout_step(&rollout, study(&rollout, stakes)).ending == ENDING_NONE)
        continue;
}

static void update(float share_of_rate)
{
    Adam adam = ADAM;
    adam.rate *= share_of_rate;
    for (int row = 0; row < FEATURE_ROWS; row++) {
        trainer_update(adam, FAST_UNITS, trainer.weights[row], trainer.moments[row],
                       trainer.gradient[row]);
        curriculum_quantize(FAST_UNITS, trainer.weights[row], trainer.network.rows[row]);
    }
}

static void begin(int network G_GNUC_UNUSED)
{
    trainer.curriculum = curriculum_new(LESSONS);
    for (int row = 0; row < FEATURE_ROWS; row++) {
        for (int unit = 0; unit < FAST_UNITS; unit++)
            trainer.weights[row][unit] = ((float)rng_below(&trainer.rng, 2001) - 1000) / 20000;
    }
    update(0);
}

static void step(Progress progress)
{
    trainer.points_per_nat = progress.points_per_nat;
    for (int i = 0; i < ROUNDS_PER_STEP; i++)
        study_round();
    update(progress.rate);
}

static void print(void)
{
    for (int row = 0; row < FEATURE_ROWS; row++)
        trainer_print_row(trainer.network.rows[row], FAST_UNITS);
}

int main(int argc, char **argv)
{
    static const Course COURSE = {
        .name = "fast",
        .header = "core/cpu/fast/network.h",
        .opening = "const FastNetwork FAST_NETWORK = {{",
        .closing = "}};",
        .networks = 1,
        .usual_steps = 20000,
        .warm_up = 50,
        .points_per_nat = 1.2F,
        .cooling = 1,
        .begin = begin,
        .step = step,
        .print = print,
    };
    return trainer_main(argc, argv, &COURSE);
}

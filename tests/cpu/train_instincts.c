/* Learns the instincts from nothing by self-play, in the way of train.c, and writes them as C on
 * standard output. */
#include "core/cpu/scenario.h"
#include "tests/support/net_points.h"

#include <glib.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { DEFAULT_STEPS = 1000, ROWS = TURN_TRAITS + MOVE_TRAITS };

/* Weights are in the units of scores. */
static const float LEARNING_RATE = 0.03F * NETWORK_SCALE;
static const float DECAY = 0.003F / NETWORK_SCALE;
static const float POINTS_PER_NAT = 0.8F; /* the reward for staying undecided, at the end */
static const float COOLING = 0.8F;        /* how much greater it is at the start */

/* In the order of InstinctKind. */
static const struct {
    PresetId preset;
    int seats;
    int rounds_per_step; /* more where they are short */
} COURSES[INSTINCT_COUNT] = {
    {PRESET_BLOCK, 2, 300}, {PRESET_BLOCK, 3, 80}, {PRESET_BLOCK, 4, 80},
    {PRESET_FIVES, 2, 40},  {PRESET_FIVES, 3, 40}, {PRESET_FIVES, 4, 40},
};

typedef struct {
    Instinct instinct;
    Instinct gradient;
    Instinct mean; /* Adam's running moments of the gradient */
    Instinct square;
    Match match;
    float points_per_nat;
    Rng rng;
} Trainer;

/* Adds to the gradient what would raise one move's score by `amount`. */
static void encourage(Trainer *trainer, const Traits *traits, int move, float amount)
{
    float inputs[ROWS];
    memcpy(inputs, traits->of_turn, sizeof traits->of_turn);
    memcpy(inputs + TURN_TRAITS, traits->of_move[move], sizeof *traits->of_move);
    float push[INSTINCT_UNITS] = {0};
    for (int row = 0; row < ROWS; row++) {
        for (int unit = 0; unit < INSTINCT_UNITS; unit++)
            push[unit] += inputs[row] * trainer->instinct.rows[row][unit];
    }
    for (int unit = 0; unit < INSTINCT_UNITS; unit++)
        push[unit] = (float)(push[unit] > 0) * (unit < INSTINCT_UNITS / 2 ? amount : -amount);
    for (int row = 0; row < ROWS; row++) {
        for (int unit = 0; unit < INSTINCT_UNITS; unit++)
            trainer->gradient.rows[row][unit] += inputs[row] * push[unit];
    }
}

/* Learns from one decision, and returns the move to go on with. */
static Move study(Trainer *trainer, const Scenario *scenario)
{
    const Round *round = &scenario->round;
    MoveList list = round_moves(round, round->turn);
    if (list.count == 1)
        return list.moves[0];

    Glance glance = {&trainer->instinct, &scenario->situation, round->hands[round->turn]};
    int scores[TILE_COUNT];
    float chances[TILE_COUNT];
    instinct_score(glance, &list, scores);
    style_chances(scores, list.count, NETWORK_SCALE, chances);

    float gains[TILE_COUNT];
    float expected = 0;
    for (int i = 0; i < list.count; i++) {
        Scenario after = *scenario;
        scenario_finish(&after, list.moves[i]);
        gains[i] = (float)net_points(&after.round, rules_side_of(&round->rules, round->turn)) -
                   trainer->points_per_nat * (float)scores[i] / NETWORK_SCALE;
        expected += chances[i] * gains[i];
    }
    Traits traits;
    traits_find(&traits, glance.situation, glance.hand, &list);
    for (int i = 0; i < list.count; i++)
        encourage(trainer, &traits, i, chances[i] * (gains[i] - expected));
    return list.moves[style_draw(chances, list.count, &trainer->rng)];
}

/* Most rounds of a match open with a free lead, and a few tables have no spinner. */
static void study_round(Trainer *trainer)
{
    Rng *rng = &trainer->rng;
    Rules rules = trainer->match.rules;
    if (game_has_rule(rules.game, RULE_SPINNER) && rng_below(rng, 5) == 0)
        rules.spinner = SPINNER_NONE;
    Deal deal = deal_shuffled(&rules, trainer->match.seats, rng_source(rng));
    Opening opening =
        rng_below(rng, 4) ? (Opening){OPENING_SEAT, 0} : match_first_opening(&trainer->match);
    Scenario scenario = {.instinct = &trainer->instinct};
    round_start(&scenario.round, &rules, &deal, opening);
    SeatView view = view_of(&scenario.round, NULL, scenario.round.turn);
    scenario.situation = situation_of(&view);
    while (!round_is_over(&scenario.round))
        scenario_play(&scenario, study(trainer, &scenario));
}

/* One step of Adam. */
static void update(Trainer *trainer, float rate)
{
    for (int row = 0; row < ROWS; row++) {
        for (int unit = 0; unit < INSTINCT_UNITS; unit++) {
            float gradient = trainer->gradient.rows[row][unit];
            float *mean = &trainer->mean.rows[row][unit];
            float *square = &trainer->square.rows[row][unit];
            float *weight = &trainer->instinct.rows[row][unit];
            *mean += 0.1F * (gradient - *mean);
            *square += 0.01F * (gradient * gradient - *square);
            *weight += rate * (*mean / (sqrtf(*square) + 1) - DECAY * *weight);
        }
    }
    trainer->gradient = (Instinct){0};
}

static Instinct learn(int kind, int steps)
{
    Trainer trainer = {.match =
                           match_new(&PRESETS[COURSES[kind].preset].rules, COURSES[kind].seats)};
    for (int row = 0; row < ROWS; row++) {
        for (int unit = 0; unit < INSTINCT_UNITS; unit++)
            trainer.instinct.rows[row][unit] = (float)rng_below(&trainer.rng, 21) - 10;
    }
    for (int step = 1; step <= steps; step++) {
        float done = (float)step / (float)steps;
        trainer.points_per_nat = POINTS_PER_NAT + COOLING * (1 - done);
        for (int i = 0; i < COURSES[kind].rounds_per_step; i++)
            study_round(&trainer);
        update(&trainer, LEARNING_RATE * MIN(20 * done, 1 - done));
    }
    return trainer.instinct;
}

static void print_instinct(int kind, const Instinct *instinct)
{
    printf("{{ /* %s for %d */\n", PRESETS[COURSES[kind].preset].name, COURSES[kind].seats);
    for (int row = 0; row < ROWS; row++) {
        for (int unit = 0; unit < INSTINCT_UNITS; unit++)
            printf("%c%ld", unit == 0 ? '{' : ',', lrintf(instinct->rows[row][unit]));
        puts("},");
    }
    puts("}},");
}

int main(int argc, char **argv)
{
    guint64 steps = DEFAULT_STEPS;
    if (argc > 2 ||
        (argc == 2 && !g_ascii_string_to_unsigned(argv[1], 10, 1, G_MAXINT, &steps, NULL))) {
        g_printerr("usage: train_instincts [STEPS] > instinct_weights.c\n");
        return 2;
    }
    puts("/* Written by `make train-instincts`: one line for each trait of traits.h. */\n"
         "#include \"core/cpu/instinct.h\"\n\n"
         "// clang-format off\n"
         "const Instinct TRAINED_INSTINCTS[INSTINCT_COUNT] = {");
    for (int kind = 0; kind < INSTINCT_COUNT; kind++) {
        Instinct instinct = learn(kind, (int)steps);
        print_instinct(kind, &instinct);
        g_printerr("%d of %d trained\n", kind + 1, INSTINCT_COUNT);
    }
    puts("};");
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}

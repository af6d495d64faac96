/* Trains the general model's networks. */
#include "core/cpu/general/rollout.h"
#include "tests/support/net_points.h"
#include "tests/tools/trainer/trainer.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Weights are in the units of scores. */
static const Adam ADAM = {.rate = 0.03F * SCORE_SCALE,
                          .decay = 0.003F / SCORE_SCALE,
                          .noise_floor = 1,
                          .square_rate = 0.01F};

/* In the order of GENERAL_NETWORKS. */
static const struct {
    PresetId preset;
    int seats;
    int rounds_per_step; /* more where they are short */
} TABLES[GENERAL_NETWORK_COUNT] = {
    {PRESET_BLOCK, 2, 300}, {PRESET_BLOCK, 3, 80}, {PRESET_BLOCK, 4, 80},
    {PRESET_FIVES, 2, 40},  {PRESET_FIVES, 3, 40}, {PRESET_FIVES, 4, 40},
};

typedef struct {
    GeneralNetwork network;
    Moments moments[GENERAL_ROWS][GENERAL_UNITS];
    float gradient[GENERAL_ROWS][GENERAL_UNITS];
    int table; /* in TABLES */
    Match match;
    float points_per_nat;
    Rng rng;
} Trainer;

static Trainer trainer;

/* Adds to the gradient what would raise one move's score by `amount`. */
static void encourage(const GeneralFeatures *features, int move, float amount)
{
    float inputs[GENERAL_ROWS];
    memcpy(inputs, features->of_turn, sizeof features->of_turn);
    memcpy(inputs + GENERAL_TURN_FEATURES, features->of_move[move], sizeof *features->of_move);
    float push[GENERAL_UNITS] = {0};
    for (int row = 0; row < GENERAL_ROWS; row++) {
        for (int unit = 0; unit < GENERAL_UNITS; unit++)
            push[unit] += inputs[row] * trainer.network.rows[row][unit];
    }
    for (int unit = 0; unit < GENERAL_UNITS; unit++)
        push[unit] = (float)(push[unit] > 0) * (unit < GENERAL_UNITS / 2 ? amount : -amount);
    for (int row = 0; row < GENERAL_ROWS; row++) {
        for (int unit = 0; unit < GENERAL_UNITS; unit++)
            trainer.gradient[row][unit] += inputs[row] * push[unit];
    }
}

/* Learns from one decision, and returns the move to go on with. */
static Move study(const GeneralRollout *rollout)
{
    const Round *round = &rollout->round;
    MoveList list = round_moves(round, round->turn);
    if (list.count == 1)
        return list.moves[0];

    TileSet hand = round->hands[round->turn];
    int scores[TILE_COUNT];
    float chances[TILE_COUNT];
    general_network_score(&trainer.network, &rollout->situation, hand, &list, scores);
    policy_chances(scores, list.count, SCORE_SCALE, chances);

    float worths[TILE_COUNT];
    float advantages[TILE_COUNT];
    for (int i = 0; i < list.count; i++) {
        GeneralRollout after = *rollout;
        general_rollout_finish(&after, list.moves[i]);
        worths[i] = (float)net_points(&after.round, rules_side_of(&round->rules, round->turn));
    }
    trainer_advantages((Trials){list.count, scores, chances, worths, 1}, trainer.points_per_nat,
                       advantages);
    GeneralFeatures features;
    general_features_find(&features, &rollout->situation, hand, &list);
    for (int i = 0; i < list.count; i++)
        encourage(&features, i, advantages[i]);
    return list.moves[policy_draw(chances, list.count, &trainer.rng)];
}

/* Most rounds of a match open with a free lead, and a few tables have no spinner. */
static void study_round(void)
{
    Rng *rng = &trainer.rng;
    Rules rules = trainer.match.rules;
    if (game_has_rule(rules.game, RULE_SPINNER) && rng_below(rng, 5) == 0)
        rules.spinner = SPINNER_NONE;
    Deal deal = deal_shuffled(&rules, trainer.match.seats, rng_source(rng));
    Opening opening =
        rng_below(rng, 4) ? (Opening){OPENING_SEAT, 0} : match_first_opening(&trainer.match);
    GeneralRollout rollout = {.network = &trainer.network};
    round_start(&rollout.round, &rules, &deal, opening);
    SeatView view = view_of(&rollout.round, NULL, rollout.round.turn);
    rollout.situation = situation_of(&view);
    while (!round_is_over(&rollout.round))
        general_rollout_play(&rollout, study(&rollout));
}

static void begin(int network)
{
    trainer = (Trainer){
        .table = network,
        .match = match_new(&PRESETS[TABLES[network].preset].rules, TABLES[network].seats),
    };
    for (int row = 0; row < GENERAL_ROWS; row++) {
        for (int unit = 0; unit < GENERAL_UNITS; unit++)
            trainer.network.rows[row][unit] = (float)rng_below(&trainer.rng, 21) - 10;
    }
}

static void step(Progress progress)
{
    trainer.points_per_nat = progress.points_per_nat;
    for (int i = 0; i < TABLES[trainer.table].rounds_per_step; i++)
        study_round();
    Adam adam = ADAM;
    adam.rate *= progress.rate;
    for (int row = 0; row < GENERAL_ROWS; row++)
        trainer_update(adam, GENERAL_UNITS, trainer.network.rows[row], trainer.moments[row],
                       trainer.gradient[row]);
}

static void print(void)
{
    printf("{{ /* %s for %d */\n", PRESETS[TABLES[trainer.table].preset].name, trainer.match.seats);
    for (int row = 0; row < GENERAL_ROWS; row++) {
        int16_t rounded[GENERAL_UNITS];
        for (int unit = 0; unit < GENERAL_UNITS; unit++)
            rounded[unit] = (int16_t)lrintf(trainer.network.rows[row][unit]);
        trainer_print_row(rounded, GENERAL_UNITS);
    }
    puts("}},");
}

int main(int argc, char **argv)
{
    static const Course COURSE = {
        .name = "general",
        .header = "core/cpu/general/network.h",
        .opening = "const GeneralNetwork GENERAL_NETWORKS[GENERAL_NETWORK_COUNT] = {",
        .closing = "};",
        .networks = GENERAL_NETWORK_COUNT,
        .usual_steps = 1000,
        .warm_up = 20,
        .points_per_nat = 0.8F,
        .cooling = 0.8F,
        .begin = begin,
        .step = step,
        .print = print,
    };
    return trainer_main(argc, argv, &COURSE);
}

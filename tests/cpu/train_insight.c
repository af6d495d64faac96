/* Learns the second network and the tells by self-play, on top of the first network, and writes
 * them as C on standard output. Each adapts to the other: partners learn what their moves show. */
#include "tests/cpu/tell_learner.h"
#include "tests/cpu/training.h"

#include <glib.h>
#include <stdio.h>

enum {
    USUAL_STEPS = 10000,
    /* Early moves take the longest to play out and teach the least, so fewer are studied. */
    TILES_TO_STUDY_ALL = 10,
};

static const Pace PACE = {.rate = 0.003F, .decay = 0.05F, .noise_floor = 10};
static const float TELL_RATE = 0.01F;
static const float POINTS_PER_NAT = 1.2F; /* the reward for staying undecided, at the end */
static const float COOLING = 0.4F;        /* how much greater it is at the start */
static const float PLAYING_SPREAD = 0.7F * NETWORK_SCALE;
static const float QUICK_SHARE =
    0.7F; /* of the steps, when the first network plays the moves out */
static const float LEAST_CHANCE = 0.01F; /* of a move that is worth playing out */

typedef struct {
    Insight insight; /* `weights` and `tells`, rounded */
    Weight weights[INSIGHT_ROWS][INSIGHT_UNITS];
    float gradient[INSIGHT_ROWS][INSIGHT_UNITS];
    TellLearner tells;
    Curriculum curriculum;
    float points_per_nat;
    float tell_rate;
    bool quick;
    Rng rng;
} Trainer;

typedef struct {
    Playout playout;
    Stakes stakes;
    Outcome foreseen; /* how it ends if all play their best from now on; ENDING_NONE if unknown */
    Testimony testimony;
} Game;

/* The workings of the networks on one decision. */
typedef struct {
    Choices choices;
    Guess guess;
    Features features;
    Measures of_turn;
    Measures of_move[MAX_CHOICES];
    Units units[MAX_CHOICES];
    int scores[MAX_CHOICES];
    int best;
    int first_best; /* by the first network alone */
} Decision;

static int best_of(const Decision *decision)
{
    int best = 0;
    for (int i = 1; i < decision->choices.count; i++)
        best = decision->scores[i] > decision->scores[best] ? i : best;
    return best;
}

static void consider(const Playout *playout, Decision *decision)
{
    const Board *board = &playout->board;
    const Hand *hand = &playout->hands[board->turn];
    Features *features = &decision->features;
    features_find(features, board, hand, &decision->choices);
    network_score(playout->network, features, decision->choices.count, decision->scores);
    suspicion_guess(&playout->suspicion, board, board->unplayed.tiles & ~hand->tiles,
                    &decision->guess);
    measures_of_turn(&decision->of_turn, &decision->guess);
    Units shared = {0};
    insight_add(insight_vectors(), playout->insight, features->of_turn, TURN_FEATURES,
                &decision->of_turn, &shared);
    decision->first_best = best_of(decision);
    for (int i = 0; i < decision->choices.count; i++) {
        decision->units[i] = shared;
        measures_of_move(&decision->of_move[i], &decision->guess, board, hand,
                         decision->choices.moves[i]);
        insight_add(insight_vectors(), playout->insight, features->of_move[i], MOVE_FEATURES,
                    &decision->of_move[i], &decision->units[i]);
        decision->scores[i] += insight_verdict(&decision->units[i]);
    }
    decision->best = best_of(decision);
}

static inline void push_row(float *restrict row, const float *restrict push, float amount)
{
#pragma GCC unroll 16
    for (int unit = 0; unit < INSIGHT_UNITS; unit++)
        row[unit] += amount * push[unit];
}

static void push_rows(Trainer *trainer, const uint16_t *features, int count,
                      const Measures *measures, const float *push)
{
    for (int i = 0; i < count; i++)
        push_row(trainer->gradient[features[i]], push, 1);
    for (const Measure *measure = measures->list; measure < measures->list + measures->count;
         measure++) {
        for (int part = 0; part < MEASURE_WIDTH; part++)
            push_row(trainer->gradient[insight_row(measure, part)], push,
                     (float)measure->amounts[part] / MEASURE_SCALE);
    }
}

/* Adds to the gradient what would raise each move's score by its amount. */
static void encourage(Trainer *trainer, const Decision *decision, const float amounts[])
{
    float shared[INSIGHT_UNITS] = {0};
    for (int i = 0; i < decision->choices.count; i++) {
        if (amounts[i] == 0)
            continue;
        float push[INSIGHT_UNITS];
        for (int unit = 0; unit < INSIGHT_UNITS; unit++)
            push[unit] = (float)(decision->units[i].sums[unit] > 0) *
                         (unit < INSIGHT_UNITS / 2 ? amounts[i] : -amounts[i]);
        push_rows(trainer, decision->features.of_move[i], MOVE_FEATURES, &decision->of_move[i],
                  push);
        push_row(shared, push, 1);
    }
    push_rows(trainer, decision->features.of_turn, TURN_FEATURES, &decision->of_turn, shared);
}

/* Plays out the likely moves, if there are several, and learns from their `outcomes`. */
static void study(Trainer *trainer, const Game *game, const Decision *decision, Outcome outcomes[])
{
    int count = decision->choices.count;
    float chances[MAX_CHOICES];
    style_chances(decision->scores, count, NETWORK_SCALE, chances);
    if (chances[decision->best] > 1 - LEAST_CHANCE)
        return;
    Playout playout = game->playout;
    if (trainer->quick)
        playout.insight = NULL;
    float gains[MAX_CHOICES] = {0};
    float expected = 0;
    float total = 0;
    for (int i = 0; i < count; i++) {
        if (chances[i] < LEAST_CHANCE) {
            chances[i] = 0;
            continue;
        }
        if (outcomes[i].ending == ENDING_NONE)
            outcomes[i] = playout_finish(&playout, decision->choices.moves[i]);
        gains[i] = training_worth(&playout, game->stakes, outcomes[i]) -
                   trainer->points_per_nat * (float)decision->scores[i] / NETWORK_SCALE;
        expected += chances[i] * gains[i];
        total += chances[i];
    }
    for (int i = 0; i < count; i++)
        gains[i] = chances[i] * (gains[i] - expected / total);
    encourage(trainer, decision, gains);
}

/* Learns from one turn, and returns the move to go on with. */
static Move take_turn(Trainer *trainer, Game *game)
{
    const Board *board = &game->playout.board;
    Decision decision;
    board_choices(board, game->playout.hands[board->turn].tiles, &decision.choices);
    if (decision.choices.count == 1)
        return decision.choices.moves[0];
    consider(&game->playout, &decision);
    testimony_check(&game->testimony, &game->playout, &decision.guess);

    Outcome outcomes[MAX_CHOICES] = {0};
    outcomes[trainer->quick ? decision.first_best : decision.best] = game->foreseen;
    int laid = TILE_COUNT - sum_tiles(board->unplayed.sum);
    if ((int)rng_below(&trainer->rng, TILES_TO_STUDY_ALL + 3) < laid + 3)
        study(trainer, game, &decision, outcomes);

    float chances[MAX_CHOICES];
    style_chances(decision.scores, decision.choices.count, PLAYING_SPREAD, chances);
    int chosen = style_draw(chances, decision.choices.count, &trainer->rng);
    game->foreseen = outcomes[chosen];
    return decision.choices.moves[chosen];
}

static void study_round(Trainer *trainer)
{
    Game game = {0};
    Playout *playout = &game.playout;
    if (!curriculum_deal(&trainer->curriculum, &TRAINED_NETWORK, &trainer->rng, playout,
                         &game.stakes))
        return;
    playout->insight = &trainer->insight;
    Move move;
    do {
        move = take_turn(trainer, &game);
        testimony_add(&game.testimony, &playout->board, move);
    } while (playout_step(playout, move).ending == ENDING_NONE);
    tell_learner_study(&trainer->tells, &game.testimony, trainer->tell_rate,
                       &trainer->insight.tells);
}

static void update(Trainer *trainer, float share_of_rate)
{
    Pace pace = PACE;
    pace.rate *= share_of_rate;
    for (int row = 0; row < INSIGHT_ROWS; row++)
        training_update(pace, INSIGHT_UNITS, trainer->weights[row], trainer->gradient[row],
                        trainer->insight.rows[row]);
}

static void begin(Trainer *trainer)
{
    trainer->curriculum = curriculum_new(PARTNERSHIP_LESSONS);
    for (int row = 0; row < INSIGHT_ROWS; row++) {
        for (int unit = 0; unit < INSIGHT_UNITS; unit++)
            trainer->weights[row][unit].value =
                ((float)rng_below(&trainer->rng, 2001) - 1000) / 30000;
    }
    update(trainer, 0);
}

static void print_insight(const Insight *insight)
{
    puts("/* Written by `make train`: a line for each row of insight.h, then for each tell. */\n"
         "#include \"core/cpu/insight.h\"\n\n"
         "// clang-format off\n"
         "const Insight TRAINED_INSIGHT = {{");
    for (int row = 0; row < INSIGHT_ROWS; row++)
        training_print(insight->rows[row], INSIGHT_UNITS);
    puts("}, {{");
    for (int row = 0; row < TELL_MOVES; row++)
        training_print(insight->tells.of_move[row], TILE_COUNT);
    puts("}, {");
    for (int row = 0; row < TOLD_ROWS; row++)
        training_print(insight->tells.of_circumstance[row], TELL_GROUPS);
    puts("}}};");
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
        trainer.quick = done < QUICK_SHARE;
        trainer.tell_rate = TELL_RATE * (1 - done) * (1 - done);
        for (int i = 0; i < ROUNDS_PER_STEP; i++)
            study_round(&trainer);
        update(&trainer, MIN(50 * done, 1 - done));
        training_report(step, steps);
    }
    print_insight(&trainer.insight);
    return training_status();
}

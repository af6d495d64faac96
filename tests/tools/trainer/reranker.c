/* Trains the reranker and the tells, on top of the fast network. Each adapts to the other: partners
 * learn what their moves show. */
#include "tests/tools/trainer/curriculum.h"
#include "tests/tools/trainer/tell_learner.h"
#include "tests/tools/trainer/trainer.h"

#include <glib.h>
#include <stdio.h>

/* Early moves take the longest to play out and teach the least, so fewer are studied. */
enum { TILES_TO_STUDY_ALL = 10 };

static const Adam ADAM = {.rate = 0.003F, .decay = 0.05F, .noise_floor = 10, .square_rate = 0.005F};
static const float TELL_RATE = 0.01F;
static const float PLAYING_SPREAD = 0.7F * SCORE_SCALE;
static const float QUICK_SHARE = 0.7F;   /* of the steps, when rollouts do without it */
static const float LEAST_CHANCE = 0.01F; /* of a move that is worth playing out */

typedef struct {
    Reranker reranker; /* `weights` and `tells`, rounded */
    float weights[RERANKER_ROWS][RERANKER_UNITS];
    Moments moments[RERANKER_ROWS][RERANKER_UNITS];
    float gradient[RERANKER_ROWS][RERANKER_UNITS];
    TellLearner tells;
    Curriculum curriculum;
    float points_per_nat;
    float tell_rate;
    bool quick;
    Rng rng;
} Trainer;

static Trainer trainer;

typedef struct {
    FastRollout rollout;
    Stakes stakes;
    Outcome foreseen; /* how it ends if all play their best from now on; ENDING_NONE if unknown */
    Testimony testimony;
} Game;

/* The workings of the networks on one decision. */
typedef struct {
    MoveList choices;
    Marginals marginals;
    FastFeatures features;
    Measures of_turn;
    Measures of_move[MAX_CHOICES];
    Units units[MAX_CHOICES];
    int scores[MAX_CHOICES];
    int best;
    int first_best; /* by the fast network alone */
} Decision;

static void consider(const FastRollout *rollout, Decision *decision)
{
    const Board *board = &rollout->board;
    const Hand *hand = &rollout->hands[board->turn];
    FastFeatures *features = &decision->features;
    fast_features_find(features, board, hand, &decision->choices);
    fast_network_score(rollout->network, features, decision->choices.count, decision->scores);
    tile_odds_marginals(&rollout->tile_odds, board, board->unplayed.tiles & ~hand->tiles,
                        &decision->marginals);
    measures_of_turn(&decision->of_turn, &decision->marginals);
    Units shared = {0};
    reranker_add(reranker_vectors(), rollout->reranker, features->of_turn, TURN_FEATURES,
                 &decision->of_turn, &shared);
    decision->first_best = policy_best(decision->scores, decision->choices.count);
    for (int i = 0; i < decision->choices.count; i++) {
        decision->units[i] = shared;
        measures_of_move(&decision->of_move[i], &decision->marginals, board, hand,
                         decision->choices.moves[i]);
        reranker_add(reranker_vectors(), rollout->reranker, features->of_move[i], MOVE_FEATURES,
                     &decision->of_move[i], &decision->units[i]);
        decision->scores[i] += reranker_output(&decision->units[i]);
    }
    decision->best = policy_best(decision->scores, decision->choices.count);
}

static inline void push_row(float *restrict row, const float *restrict push, float amount)
{
#pragma GCC unroll 16
    for (int unit = 0; unit < RERANKER_UNITS; unit++)
        row[unit] += amount * push[unit];
}

static void push_rows(const uint16_t *features, int count, const Measures *measures,
                      const float *push)
{
    for (int i = 0; i < count; i++)
        push_row(trainer.gradient[features[i]], push, 1);
    for (const Measure *measure = measures->list; measure < measures->list + measures->count;
         measure++) {
        for (int part = 0; part < MEASURE_WIDTH; part++)
            push_row(trainer.gradient[reranker_row(measure, part)], push,
                     (float)measure->amounts[part] / MEASURE_SCALE);
    }
}

/* Adds to the gradient what would raise each move's score by its amount. */
static void encourage(const Decision *decision, const float amounts[])
{
    float shared[RERANKER_UNITS] = {0};
    for (int i = 0; i < decision->choices.count; i++) {
        if (amounts[i] == 0)
            continue;
        float push[RERANKER_UNITS];
        for (int unit = 0; unit < RERANKER_UNITS; unit++)
            push[unit] = (float)(decision->units[i].sums[unit] > 0) *
                         (unit < RERANKER_UNITS / 2 ? amounts[i] : -amounts[i]);
        push_rows(decision->features.of_move[i], MOVE_FEATURES, &decision->of_move[i], push);
        push_row(shared, push, 1);
    }
    push_rows(decision->features.of_turn, TURN_FEATURES, &decision->of_turn, shared);
}

/* Plays out the likely moves, if there are several, and learns from their `outcomes`. */
static void study(const Game *game, const Decision *decision, Outcome outcomes[])
{
    int count = decision->choices.count;
    float chances[MAX_CHOICES];
    policy_chances(decision->scores, count, SCORE_SCALE, chances);
    if (chances[decision->best] > 1 - LEAST_CHANCE)
        return;
    FastRollout rollout = game->rollout;
    if (trainer.quick)
        rollout.reranker = NULL;
    float worths[MAX_CHOICES] = {0};
    float total = 0;
    for (int i = 0; i < count; i++) {
        if (chances[i] < LEAST_CHANCE) {
            chances[i] = 0;
            continue;
        }
        if (outcomes[i].ending == ENDING_NONE)
            outcomes[i] = fast_rollout_finish(&rollout, decision->choices.moves[i]);
        worths[i] = curriculum_worth(&rollout, game->stakes, outcomes[i]);
        total += chances[i];
    }
    float advantages[MAX_CHOICES];
    trainer_advantages((Trials){count, decision->scores, chances, worths, total},
                       trainer.points_per_nat, advantages);
    encourage(decision, advantages);
}

/* Learns from one turn, and returns the move to go on with. */
static Move take_turn(Game *game)
{
    const Board *board = &game->rollout.board;
    Decision decision;
    board_moves(board, game->rollout.hands[board->turn].tiles, &decision.choices);
    if (decision.choices.count == 1)
        return decision.choices.moves[0];
    consider(&game->rollout, &decision);
    testimony_check(&game->testimony, &game->rollout, &decision.marginals);

    Outcome outcomes[MAX_CHOICES] = {0};
    outcomes[trainer.quick ? decision.first_best : decision.best] = game->foreseen;
    int laid = TILE_COUNT - sum_tiles(board->unplayed.sum);
    if ((int)rng_below(&trainer.rng, TILES_TO_STUDY_ALL + 3) < laid + 3)
        study(game, &decision, outcomes);

    float chances[MAX_CHOICES];
    policy_chances(decision.scores, decision.choices.count, PLAYING_SPREAD, chances);
    int chosen = policy_draw(chances, decision.choices.count, &trainer.rng);
    game->foreseen = outcomes[chosen];
    return decision.choices.moves[chosen];
}

static void study_round(void)
{
    Game game = {0};
    FastRollout *rollout = &game.rollout;
    if (!curriculum_deal(&trainer.curriculum, &FAST_NETWORK, &trainer.rng, rollout, &game.stakes))
        return;
    rollout->reranker = &trainer.reranker;
    Move move;
    do {
        move = take_turn(&game);
        testimony_add(&game.testimony, &rollout->board, move);
    } while (fast_rollout_step(rollout, move).ending == ENDING_NONE);
    tell_learner_study(&trainer.tells, &game.testimony, trainer.tell_rate, &trainer.reranker.tells);
}

static void update(float share_of_rate)
{
    Adam adam = ADAM;
    adam.rate *= share_of_rate;
    for (int row = 0; row < RERANKER_ROWS; row++) {
        trainer_update(adam, RERANKER_UNITS, trainer.weights[row], trainer.moments[row],
                       trainer.gradient[row]);
        curriculum_quantize(RERANKER_UNITS, trainer.weights[row], trainer.reranker.rows[row]);
    }
}

static void begin(int network G_GNUC_UNUSED)
{
    trainer.curriculum = curriculum_new(PARTNERSHIP_LESSONS);
    for (int row = 0; row < RERANKER_ROWS; row++) {
        for (int unit = 0; unit < RERANKER_UNITS; unit++)
            trainer.weights[row][unit] = ((float)rng_below(&trainer.rng, 2001) - 1000) / 30000;
    }
    update(0);
}

static void step(Progress progress)
{
    trainer.points_per_nat = progress.points_per_nat;
    trainer.quick = progress.done < QUICK_SHARE;
    trainer.tell_rate = TELL_RATE * (1 - progress.done) * (1 - progress.done);
    for (int i = 0; i < ROUNDS_PER_STEP; i++)
        study_round();
    update(progress.rate);
}

static void print(void)
{
    for (int row = 0; row < RERANKER_ROWS; row++)
        trainer_print_row(trainer.reranker.rows[row], RERANKER_UNITS);
    puts("}, {{");
    for (int row = 0; row < TELL_MOVES; row++)
        trainer_print_row(trainer.reranker.tells.of_move[row], TILE_COUNT);
    puts("}, {");
    for (int row = 0; row < TOLD_ROWS; row++)
        trainer_print_row(trainer.reranker.tells.of_circumstance[row], TELL_GROUPS);
}

int main(int argc, char **argv)
{
    static const Course COURSE = {
        .name = "reranker",
        .header = "core/cpu/fast/reranker.h",
        .opening = "const Reranker RERANKER = {{",
        .closing = "}}};",
        .networks = 1,
        .usual_steps = 10000,
        .warm_up = 50,
        .points_per_nat = 1.2F,
        .cooling = 0.4F,
        .begin = begin,
        .step = step,
        .print = print,
    };
    return trainer_main(argc, argv, &COURSE);
}

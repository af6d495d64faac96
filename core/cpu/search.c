#include "core/cpu/search.h"

#include "core/cpu/inference.h"

#include <math.h>

enum {
    SAMPLES_PER_CLOCK_CHECK = 8,
    SAMPLES_PER_PRUNING = 64,
    SAMPLES_TO_TRUST_A_TIE = 1000,
};

static const double SAMPLES_TO_TRUST_AN_ERROR = 50;
static const double CLEARLY_WORSE = 3; /* in standard errors */

/* The gap that the network's scores predict, in one deal's standard deviations per SCORE_SCALE. */
static const double PRIOR_SPREADS = 0.04;

/* Running sums over the imagined deals, of each deal's weight w and each move's worth x. */
typedef struct {
    Inference inference;
    Stakes stakes;
    double base; /* the worth of a void round */
    Rng rng;
    MoveList choices;
    bool dropped[TILE_COUNT];
    int priors[TILE_COUNT]; /* the network's scores */
    int samples;
    double w;
    double ww;
    double wx[TILE_COUNT];
    double wwx[TILE_COUNT];
    double wwxx[TILE_COUNT][TILE_COUNT];
} Search;

/* The search must be all zeroes. False if no deal agrees with the view. */
static bool begin(Search *search, const SeatView *view, const MoveList *choices, uint64_t seed)
{
    Inference *inference = &search->inference;
    if (!inference_init(inference, view))
        return false;
    search->stakes = stakes_of(view);
    search->base = stakes_worth(&search->stakes, outcome_without_winner(ENDING_VOID));
    search->rng.state = seed;
    search->choices = *choices;
    inference->model->score(&inference->state, STYLE_SKILLED, view->hand, choices, search->priors);
    return true;
}

/* Imagines one deal, and plays out on it every move that is still in the running. */
static void sample(Search *search)
{
    Inference *inference = &search->inference;
    Rollout rollout;
    double w = inference_sample(inference, &search->rng, &rollout);
    double x[TILE_COUNT] = {0};
    for (int i = 0; i < search->choices.count; i++) {
        if (search->dropped[i])
            continue;
        Move move = search->choices.moves[i];
        /* Only differences matter, and small sums stay exact when a match is all but decided. */
        x[i] = inference->model->worth(&rollout, inference->view, &search->stakes, move) -
               search->base;
        search->wx[i] += w * x[i];
        search->wwx[i] += w * w * x[i];
        for (int j = 0; j <= i; j++)
            search->wwxx[j][i] = search->wwxx[i][j] += w * w * x[i] * x[j];
    }
    search->w += w;
    search->ww += w * w;
    search->samples++;
}

static Gap gap_between(const Search *search, int i, int j)
{
    double mean = (search->wx[i] - search->wx[j]) / search->w;
    double squares = search->wwxx[i][i] - 2 * search->wwxx[i][j] + search->wwxx[j][j] -
                     2 * mean * (search->wwx[i] - search->wwx[j]) + mean * mean * search->ww;
    return (Gap){mean, sqrt(fmax(squares, 0)) / search->w};
}

/* How many equally likely deals would tell as much as the weighted ones have. */
static double effective_samples(const Search *search)
{
    return search->w * search->w / search->ww;
}

/* The network's scores are a prior: they steady a small sample, and fade as it grows. */
static Gap gap_with_prior(const Search *search, int i, int j)
{
    Gap gap = gap_between(search, i, j);
    double deals = effective_samples(search);
    double prior = (search->priors[i] - search->priors[j]) / (double)SCORE_SCALE;
    double predicted = prior * PRIOR_SPREADS * gap.error * sqrt(deals);
    double share = deals / (deals + search->inference.tuning.prior_deals);
    return (Gap){share * gap.mean + (1 - share) * predicted, sqrt(share) * gap.error};
}

static bool is_better(const Search *search, int i, int j)
{
    double lead = gap_with_prior(search, i, j).mean;
    return lead > 0 || (lead == 0 && search->priors[i] > search->priors[j]);
}

static int leader_of(const Search *search)
{
    int leader = 0;
    while (search->dropped[leader])
        leader++;
    for (int i = leader + 1; i < search->choices.count; i++) {
        if (!search->dropped[i] && is_better(search, i, leader))
            leader = i;
    }
    return leader;
}

/* Drops the moves that are clearly worse than the leader, and returns how many are left. */
static int prune(Search *search)
{
    int leader = leader_of(search);
    bool enough = effective_samples(search) >= SAMPLES_TO_TRUST_AN_ERROR;
    bool uses_prior = search->inference.tuning.prior_prunes;
    int left = 1;
    for (int i = 0; i < search->choices.count; i++) {
        if (i == leader || search->dropped[i])
            continue;
        Gap gap = uses_prior ? gap_with_prior(search, leader, i) : gap_between(search, leader, i);
        bool settled = gap.error > 0 || search->samples >= SAMPLES_TO_TRUST_A_TIE;
        search->dropped[i] = enough && settled && gap.mean >= CLEARLY_WORSE * gap.error;
        left += !search->dropped[i];
    }
    return left;
}

static bool is_spent(const CpuBudget *budget, int samples)
{
    if (!budget->out_of_time)
        return samples >= budget->samples;
    return samples == budget->samples ||
           (samples % SAMPLES_PER_CLOCK_CHECK == 0 && budget->out_of_time(budget->clock));
}

Move search_best(const SeatView *view, const MoveList *choices, const CpuBudget *budget)
{
    Search search = {0};
    if (choices->count == 1 || !begin(&search, view, choices, budget->seed))
        return choices->moves[0];
    do {
        sample(&search);
        if (search.samples % SAMPLES_PER_PRUNING == 0 && prune(&search) == 1)
            break;
    } while (!is_spent(budget, search.samples));
    return choices->moves[leader_of(&search)];
}

Gap search_gap(const SeatView *view, Move move, Move other, const CpuBudget *budget)
{
    Search search = {0};
    if (!begin(&search, view, &(MoveList){{move, other}, 2}, budget->seed))
        return (Gap){0};
    do
        sample(&search);
    while (!is_spent(budget, search.samples));
    return gap_between(&search, 0, 1);
}

#include "core/cpu/appraisal.h"

#include "core/cpu/belief.h"
#include "core/cpu/stakes.h"

#include <math.h>

enum {
    SAMPLES_PER_CLOCK_CHECK = 8,
    SAMPLES_PER_CULL = 64,
    SAMPLES_TO_TRUST_A_TIE = 1000,
};

static const double SAMPLES_TO_TRUST_AN_ERROR = 50;
static const double CLEARLY_WORSE = 3; /* in standard errors */
static const double HUNCH_WEIGHT = 4;  /* about the worth of a hundred deals */

/* Running sums over the imagined deals, of each deal's weight w and each move's worth x. */
typedef struct {
    Belief belief;
    Stakes stakes;
    Rng rng;
    Choices choices;
    bool dropped[MAX_CHOICES];
    int hunches[MAX_CHOICES]; /* the network's scores */
    int samples;
    double w;
    double ww;
    double wx[MAX_CHOICES];
    double wwx[MAX_CHOICES];
    double wwxx[MAX_CHOICES][MAX_CHOICES];
} Appraisal;

/* The appraisal must be all zeroes. False if no deal agrees with the view. */
static bool begin(Appraisal *appraisal, const SeatView *view, const Choices *choices, uint64_t seed)
{
    appraisal->stakes = stakes_of(view);
    appraisal->rng.state = seed;
    appraisal->choices = *choices;
    if (!belief_init(&appraisal->belief, view))
        return false;
    Features features;
    Hand hand = hand_of(view->hand);
    features_find(&features, &appraisal->belief.board, &hand, choices);
    network_score(&TRAINED_NETWORK, &features, choices->count, appraisal->hunches);
    return true;
}

static void sample(Appraisal *appraisal)
{
    Playout playout;
    double w = belief_imagine(&appraisal->belief, &appraisal->rng, &playout);
    /* Only differences matter, and small sums keep them exact when a match is all but decided. */
    double base = stakes_worth(&appraisal->stakes, outcome_without_winner(ENDING_VOID));
    double x[MAX_CHOICES] = {0};
    for (int i = 0; i < appraisal->choices.count; i++) {
        if (appraisal->dropped[i])
            continue;
        Outcome outcome = playout_finish(&playout, appraisal->choices.moves[i]);
        x[i] = stakes_worth(&appraisal->stakes, outcome) - base;
        appraisal->wx[i] += w * x[i];
        appraisal->wwx[i] += w * w * x[i];
        for (int j = 0; j <= i; j++)
            appraisal->wwxx[j][i] = appraisal->wwxx[i][j] += w * w * x[i] * x[j];
    }
    appraisal->w += w;
    appraisal->ww += w * w;
    appraisal->samples++;
}

static Gap gap_between(const Appraisal *appraisal, int i, int j)
{
    double mean = (appraisal->wx[i] - appraisal->wx[j]) / appraisal->w;
    double squares = appraisal->wwxx[i][i] - 2 * appraisal->wwxx[i][j] + appraisal->wwxx[j][j] -
                     2 * mean * (appraisal->wwx[i] - appraisal->wwx[j]) +
                     mean * mean * appraisal->ww;
    return (Gap){mean, sqrt(fmax(squares, 0)) / appraisal->w};
}

/* How many equally likely deals would tell as much as the weighted ones have. */
static double effective_samples(const Appraisal *appraisal)
{
    return appraisal->w * appraisal->w / appraisal->ww;
}

/* The network's hunch steadies a small sample, fades as it grows, and settles ties. */
static bool is_better(const Appraisal *appraisal, int i, int j)
{
    Gap gap = gap_between(appraisal, i, j);
    double hunch = (appraisal->hunches[i] - appraisal->hunches[j]) / (double)NETWORK_SCALE;
    double lead = gap.mean + HUNCH_WEIGHT * hunch * gap.error / sqrt(effective_samples(appraisal));
    return lead > 0 || (lead == 0 && hunch > 0);
}

static int leader_of(const Appraisal *appraisal)
{
    int leader = 0;
    while (appraisal->dropped[leader])
        leader++;
    for (int i = leader + 1; i < appraisal->choices.count; i++) {
        if (!appraisal->dropped[i] && is_better(appraisal, i, leader))
            leader = i;
    }
    return leader;
}

/* Drops the moves that are clearly worse than the leader, and returns how many are left. */
static int cull(Appraisal *appraisal)
{
    int leader = leader_of(appraisal);
    bool enough = effective_samples(appraisal) >= SAMPLES_TO_TRUST_AN_ERROR;
    int left = 1;
    for (int i = 0; i < appraisal->choices.count; i++) {
        if (i == leader || appraisal->dropped[i])
            continue;
        Gap gap = gap_between(appraisal, leader, i);
        bool settled = gap.error > 0 || appraisal->samples >= SAMPLES_TO_TRUST_A_TIE;
        appraisal->dropped[i] = enough && settled && gap.mean >= CLEARLY_WORSE * gap.error;
        left += !appraisal->dropped[i];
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

Move appraise_best(const SeatView *view, const Choices *choices, const CpuBudget *budget)
{
    Appraisal appraisal = {0};
    if (choices->count == 1 || !begin(&appraisal, view, choices, budget->seed))
        return choices->moves[0];
    do {
        sample(&appraisal);
        if (appraisal.samples % SAMPLES_PER_CULL == 0 && cull(&appraisal) == 1)
            break;
    } while (!is_spent(budget, appraisal.samples));
    return choices->moves[leader_of(&appraisal)];
}

Gap appraise_gap(const SeatView *view, Move move, Move other, const CpuBudget *budget)
{
    Appraisal appraisal = {0};
    if (!begin(&appraisal, view, &(Choices){{move, other}, 2}, budget->seed))
        return (Gap){0};
    do
        sample(&appraisal);
    while (!is_spent(budget, appraisal.samples));
    return gap_between(&appraisal, 0, 1);
}

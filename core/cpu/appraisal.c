#include "core/cpu/appraisal.h"

#include "core/cpu/belief.h"
#include "core/cpu/retell.h"
#include "core/cpu/surmise.h"

#include <math.h>

enum {
    SAMPLES_PER_CLOCK_CHECK = 8,
    SAMPLES_PER_CULL = 64,
    SAMPLES_TO_TRUST_A_TIE = 1000,
};

static const double SAMPLES_TO_TRUST_AN_ERROR = 50;
static const double CLEARLY_WORSE = 3; /* in standard errors */

/* What the network's scores foretell of a gap, in spreads of one deal for each NETWORK_SCALE, and
 * for how many deals that counts. The second network errs least in the early moves. */
static const double HUNCH_SPREADS = 0.04;
static const double HUNCH_DEALS = 100;
static const double INSTINCT_DEALS = 200; /* where playouts are longer and luckier */
static const double INSIGHT_DEALS[] = {1200, 600, 150, 100, 100, 100, 100}; /* by laps played */

/* Running sums over the imagined deals, of each deal's weight w and each move's worth x. */
typedef struct {
    const SeatView *view;
    bool surmises; /* which of these two it thinks with */
    union {
        Belief belief;
        Surmise surmise;
    };
    Stakes stakes;
    Rng rng;
    MoveList choices;
    bool dropped[TILE_COUNT];
    int hunches[TILE_COUNT]; /* the network's scores */
    double hunch_deals;
    int samples;
    double w;
    double ww;
    double wx[TILE_COUNT];
    double wwx[TILE_COUNT];
    double wwxx[TILE_COUNT][TILE_COUNT];
} Appraisal;

static bool begin_believing(Appraisal *appraisal, const SeatView *view)
{
    Choices *choices = &(Choices){.count = appraisal->choices.count};
    for (int i = 0; i < choices->count; i++)
        choices->moves[i] = appraisal->choices.moves[i];
    if (!belief_init(&appraisal->belief, view))
        return false;
    const Belief *belief = &appraisal->belief;
    Skill skill = {&TRAINED_NETWORK, belief->insight, &belief->suspicion, 0};
    Hand hand = hand_of(view->hand);
    style_score(&skill, &belief->board, &hand, choices, appraisal->hunches);
    if (belief->insight && !rules_have_bonuses(&view->rules)) /* of which it knows nothing */
        appraisal->hunch_deals = INSIGHT_DEALS[view->line.length / MAX_SEATS];
    return true;
}

/* The appraisal must be all zeroes. False if no deal agrees with the view. */
static bool begin(Appraisal *appraisal, const SeatView *view, const MoveList *choices,
                  uint64_t seed)
{
    appraisal->view = view;
    appraisal->surmises = surmise_is_for(&view->rules);
    appraisal->stakes = stakes_of(view);
    appraisal->rng.state = seed;
    appraisal->choices = *choices;
    appraisal->hunch_deals = appraisal->surmises ? INSTINCT_DEALS : HUNCH_DEALS;
    if (!appraisal->surmises)
        return begin_believing(appraisal, view);
    if (!surmise_init(&appraisal->surmise, view))
        return false;
    instinct_score((Glance){instinct_for(view), &appraisal->surmise.situation, view->hand}, choices,
                   appraisal->hunches);
    return true;
}

static double playout_worth(const Appraisal *appraisal, const Playout *playout, Move move)
{
    if (!rules_have_bonuses(&appraisal->view->rules))
        return stakes_worth(&appraisal->stakes, playout_finish(playout, move));
    Round finished;
    retell_playout(appraisal->view, playout, move, &finished);
    return scenario_worth(appraisal->view, &finished);
}

/* Each imagines one deal, finds the worth on it of every move still in the running, and returns its
 * weight. */
static double try_playouts(Appraisal *appraisal, double worths[])
{
    Playout playout;
    double weight = belief_imagine(&appraisal->belief, &appraisal->rng, &playout);
    for (int i = 0; i < appraisal->choices.count; i++) {
        if (!appraisal->dropped[i])
            worths[i] = playout_worth(appraisal, &playout, appraisal->choices.moves[i]);
    }
    return weight;
}

static double try_scenarios(Appraisal *appraisal, double worths[])
{
    Scenario start;
    double weight = surmise_imagine(&appraisal->surmise, &appraisal->rng, &start);
    for (int i = 0; i < appraisal->choices.count; i++) {
        if (appraisal->dropped[i])
            continue;
        Scenario scenario = start;
        scenario_finish(&scenario, appraisal->choices.moves[i]);
        worths[i] = scenario_worth(appraisal->view, &scenario.round);
    }
    return weight;
}

static void sample(Appraisal *appraisal)
{
    double x[TILE_COUNT] = {0};
    double w = appraisal->surmises ? try_scenarios(appraisal, x) : try_playouts(appraisal, x);
    /* Only differences matter, and small sums keep them exact when a match is all but decided. */
    double base = stakes_worth(&appraisal->stakes, outcome_without_winner(ENDING_VOID));
    for (int i = 0; i < appraisal->choices.count; i++) {
        if (appraisal->dropped[i])
            continue;
        x[i] -= base;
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

/* The network's hunch steadies a small sample, and fades as it grows. */
static Gap steadied(const Appraisal *appraisal, int i, int j)
{
    Gap gap = gap_between(appraisal, i, j);
    double deals = effective_samples(appraisal);
    double hunch = (appraisal->hunches[i] - appraisal->hunches[j]) / (double)NETWORK_SCALE;
    double foretold = hunch * HUNCH_SPREADS * gap.error * sqrt(deals);
    double share = deals / (deals + appraisal->hunch_deals);
    return (Gap){share * gap.mean + (1 - share) * foretold, sqrt(share) * gap.error};
}

static bool is_better(const Appraisal *appraisal, int i, int j)
{
    double lead = steadied(appraisal, i, j).mean;
    return lead > 0 || (lead == 0 && appraisal->hunches[i] > appraisal->hunches[j]);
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
    /* Only the second network, and only early on, is trusted to help rule a move out. */
    bool early = !appraisal->surmises && appraisal->hunch_deals > HUNCH_DEALS;
    int left = 1;
    for (int i = 0; i < appraisal->choices.count; i++) {
        if (i == leader || appraisal->dropped[i])
            continue;
        Gap gap = early ? steadied(appraisal, leader, i) : gap_between(appraisal, leader, i);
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

Move appraise_best(const SeatView *view, const MoveList *choices, const CpuBudget *budget)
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
    if (!begin(&appraisal, view, &(MoveList){{move, other}, 2}, budget->seed))
        return (Gap){0};
    do
        sample(&appraisal);
    while (!is_spent(budget, appraisal.samples));
    return gap_between(&appraisal, 0, 1);
}

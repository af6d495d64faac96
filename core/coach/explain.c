#include "core/coach/explain.h"

#include "core/coach/evidence.h"
#include "core/cpu/inference.h"

#include <math.h>

enum { SAMPLES_PER_CLOCK_CHECK = 64 };

static const double CLEAR_ERRORS = 3;   /* standard errors that a difference must reach */
static const double LEAST_CHANCE = 0.1; /* by which an event's chance must move */
static const double LEAST_POINTS = 1;
static const double LEAST_SHARE = 0.5; /* of the gap, that a reason must account for */
static const double FEW_DEALS = 0.1;   /* too small a share of them to tell anything alone */

/* The weighted mean of something over the imagined deals. */
typedef struct {
    double w, wx, ww, wwx, wwxx;
} Mean;

static void mean_add(Mean *mean, double w, double x)
{
    mean->w += w;
    mean->wx += w * x;
    mean->ww += w * w;
    mean->wwx += w * w * x;
    mean->wwxx += w * w * x * x;
}

static double mean_of(const Mean *mean)
{
    return mean->wx / mean->w;
}

static bool is_clearly_above(const Mean *mean, double least)
{
    double x = mean_of(mean);
    double error = sqrt(fmax(mean->wwxx - 2 * x * mean->wwx + x * x * mean->ww, 0)) / mean->w;
    return x > least && x >= CLEAR_ERRORS * error;
}

typedef struct {
    Mean with;
    Mean without;
    Mean gain;       /* in the wanted direction */
    Mean gap_beside; /* between the moves, in the deals where the fact is the same after both */
} Tally;

typedef struct {
    Fact facts[MAX_FACTS];
    Tally tallies[MAX_FACTS];
    int count;
    Mean gap;
    Mean more_blocks;
} Inquiry;

/* One imagined deal, played to its end after the better move and after the other. */
typedef struct {
    double weight;
    Round ends[2];
    double gap;
} Trial;

static void run_trial(Inference *inference, const Comparison *comparison, Rng *rng, Trial *trial)
{
    const SeatView *view = comparison->view;
    Stakes stakes = stakes_of(view);
    Rollout rollout;
    trial->weight = inference_sample(inference, rng, &rollout);
    inference->model->finish(&rollout, view, comparison->better, &trial->ends[0]);
    inference->model->finish(&rollout, view, comparison->other, &trial->ends[1]);
    trial->gap = stakes_round_worth(&stakes, view, &trial->ends[0]) -
                 stakes_round_worth(&stakes, view, &trial->ends[1]);
}

static bool ends_blocked(const Round *round)
{
    return round->outcome.ending == ENDING_BLOCKED || round->outcome.ending == ENDING_VOID;
}

static void count_in(Inquiry *inquiry, const Comparison *comparison, const Trial *trial)
{
    double w = trial->weight;
    double gap = trial->gap;
    mean_add(&inquiry->gap, w, gap);
    mean_add(&inquiry->more_blocks, w,
             ends_blocked(&trial->ends[0]) - ends_blocked(&trial->ends[1]));
    for (int i = 0; i < inquiry->count; i++) {
        const Fact *fact = &inquiry->facts[i];
        Tally *tally = &inquiry->tallies[i];
        int with = fact_in(fact, comparison->view, comparison->other, &trial->ends[0]);
        int without = fact_in(fact, comparison->view, comparison->better, &trial->ends[1]);
        mean_add(&tally->with, w, with);
        mean_add(&tally->without, w, without);
        mean_add(&tally->gain, w, fact->is_wanted ? with - without : without - with);
        if (with == without)
            mean_add(&tally->gap_beside, w, gap);
    }
}

/* Winning more blocks may be only winning more. To be a reason, the block must be sought. */
static bool rings_true(const Inquiry *inquiry, int index)
{
    const Tally *tally = &inquiry->tallies[index];
    switch (inquiry->facts[index].kind) {
    case REASON_CLOSES:
        return mean_of(&tally->with) > 0.5 && mean_of(&inquiry->more_blocks) > LEAST_CHANCE;
    case REASON_WINS_BLOCK:
        return mean_of(&inquiry->more_blocks) > LEAST_CHANCE;
    case REASON_KEEPS_OPEN:
    case REASON_AVOIDS_BLOCK:
        return mean_of(&inquiry->more_blocks) < -LEAST_CHANCE;
    default:
        return true;
    }
}

/* Points count for themselves. An event accounts for the part of the gap that is gone from the
 * deals in which the choice of move does not change it. */
static double share_of_gap(const Inquiry *inquiry, int index)
{
    const Tally *tally = &inquiry->tallies[index];
    bool is_points = inquiry->facts[index].is_points;
    if (!is_clearly_above(&tally->gain, is_points ? LEAST_POINTS : LEAST_CHANCE) ||
        !rings_true(inquiry, index))
        return 0;
    double gap = mean_of(&inquiry->gap);
    if (is_points)
        return mean_of(&tally->gain) / gap;
    return 1 - tally->gap_beside.wx / fmax(tally->gap_beside.w, FEW_DEALS * inquiry->gap.w) / gap;
}

/* No sample shows that something always happens, or never. */
static int figure_of(const Mean *mean, bool is_points)
{
    double x = mean_of(mean);
    return (int)lround(is_points ? x : fmin(fmax(100 * x, 1), 99));
}

static Reason reason_from(const Inquiry *inquiry, int index, const Comparison *comparison)
{
    const Fact *fact = &inquiry->facts[index];
    Reason reason = {
        .kind = fact->kind,
        .seat = fact->seat,
        .with = figure_of(&inquiry->tallies[index].with, fact->is_points),
        .without = figure_of(&inquiry->tallies[index].without, fact->is_points),
    };
    evidence_add(&reason, comparison);
    if (evidence_is_proof(&reason, comparison))
        reason.with = 100;
    return reason;
}

/* The nearest fact that accounts for enough; and of those as near, the one that accounts for most.
 */
static Reason conclude(const Inquiry *inquiry, const Comparison *comparison)
{
    int best = -1;
    double best_share = 0;
    for (int i = 0; i < inquiry->count; i++) {
        double share = share_of_gap(inquiry, i);
        int nearer = best < 0 ? 1 : inquiry->facts[best].remoteness - inquiry->facts[i].remoteness;
        if (share >= LEAST_SHARE && (nearer > 0 || (nearer == 0 && share > best_share))) {
            best = i;
            best_share = share;
        }
    }
    return best < 0 ? (Reason){0} : reason_from(inquiry, best, comparison);
}

Reason explain(const Comparison *comparison, const CpuBudget *budget)
{
    Inference inference;
    Rng rng = {budget->seed};
    Inquiry inquiry = {0};
    if (!inference_init(&inference, comparison->view))
        return (Reason){0};
    inquiry.count = facts_at_stake(comparison, inquiry.facts);
    for (int i = 0; i < budget->samples; i++) {
        if (i % SAMPLES_PER_CLOCK_CHECK == 0 && budget->out_of_time &&
            budget->out_of_time(budget->clock))
            return (Reason){0};
        Trial trial;
        run_trial(&inference, comparison, &rng, &trial);
        count_in(&inquiry, comparison, &trial);
    }
    return is_clearly_above(&inquiry.gap, 0) ? conclude(&inquiry, comparison) : (Reason){0};
}

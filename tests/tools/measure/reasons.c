/* Reviews rounds between robots of one level. Counts the remarks that get a reason, and checks each
 * reason's figures by playing both moves out on the tiles that were really held. */
#include "core/coach/review.h"
#include "tests/support/recount.h"
#include "tests/support/thread_clock.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RECOUNTS = 20 };

static const struct {
    const char *name;
    bool is_points;
} KINDS[REASON_KIND_COUNT] = {
    [REASON_NONE] = {"none", false},
    [REASON_SCORES] = {"scores", true},
    [REASON_GIVES_LESS] = {"gives less", true},
    [REASON_CLOSES] = {"closes", false},
    [REASON_KEEPS_OPEN] = {"keeps open", false},
    [REASON_STOPS_NEXT] = {"stops next", false},
    [REASON_FREES_NEXT] = {"frees next", false},
    [REASON_STOPS_LATER] = {"stops later", false},
    [REASON_FREES_LATER] = {"frees later", false},
    [REASON_SHEDS_DOUBLE] = {"sheds a double", false},
    [REASON_SHEDS_WEIGHT] = {"sheds weight", true},
    [REASON_WINS_BLOCK] = {"wins a block", false},
    [REASON_AVOIDS_BLOCK] = {"avoids a block", false},
    [REASON_KEEPS_IN] = {"keeps in", false},
    [REASON_GETS_OUT] = {"gets out", false},
    [REASON_SCORES_NEXT] = {"scores next", true},
    [REASON_EARNS_BONUS] = {"earns a bonus", true},
    [REASON_DENIES_BONUS] = {"denies a bonus", true},
    [REASON_WINS_ROUND] = {"wins the round", false},
};

/* Sums of what the better move changes, turned so that the claim is above 0. */
typedef struct {
    int count;
    double claimed;
    double found;
    double squared_misses;
} Sums;

typedef struct {
    Sums kinds[REASON_KIND_COUNT];
    Sums chances;
    int remarks;
    int with_evidence;
    int false_evidence;
} Totals;

static void add(Sums *sums, double claimed, double found)
{
    sums->count++;
    sums->claimed += fabs(claimed);
    sums->found += claimed < 0 ? -found : found;
    sums->squared_misses += (claimed - found) * (claimed - found);
}

static void check(Totals *totals, const Round *whole, const Remark *remark, Rng *rng)
{
    const Reason *reason = &remark->reason;
    Round before = round_rewound(whole, remark->choice);
    Move better = remark_better(remark);
    Move worse = remark_worse(remark);
    double found = 0;
    for (int i = 0; i < RECOUNTS; i++) {
        Round with = before;
        Round without = before;
        found += recount_play(&with, reason, better, worse, rng);
        found -= recount_play(&without, reason, worse, better, rng);
    }
    found *= (KINDS[reason->kind].is_points ? 1.0 : 100.0) / RECOUNTS;
    add(&totals->kinds[reason->kind], reason->with - reason->without, found);
    if (reason->kind != REASON_NONE && !KINDS[reason->kind].is_points)
        add(&totals->chances, reason->with - reason->without, found);
    totals->remarks++;
    totals->with_evidence += reason->evidence != EVIDENCE_NONE;
    totals->false_evidence += !recount_evidence_holds(&before, reason, better, worse);
}

static void print_sums(const char *name, const Sums *sums)
{
    if (sums->count)
        printf("  %-16s %4d  claimed %5.1f  found %5.1f ± %.1f\n", name, sums->count,
               sums->claimed / sums->count, sums->found / sums->count,
               1.96 * sqrt(sums->squared_misses) / sums->count);
}

static void report(const Totals *totals)
{
    double share = 1 - (double)totals->kinds[REASON_NONE].count / totals->remarks;
    printf("  %d remarks, %.0f ± %.0f%% with a reason; %d give evidence, %d falsely\n",
           totals->remarks, 100 * share, 196 * sqrt(share * (1 - share) / totals->remarks),
           totals->with_evidence, totals->false_evidence);
    for (ReasonKind kind = REASON_NONE + 1; kind < REASON_KIND_COUNT; kind++)
        print_sums(KINDS[kind].name, &totals->kinds[kind]);
    print_sums("all chances", &totals->chances);
}

static void play(Round *round, CpuLevel level, Rng *rng)
{
    while (!round_is_over(round)) {
        SeatView view = view_of(round, NULL, round->turn);
        CpuBudget budget = {.seed = rng_next(rng), .samples = 1};
        round_play(round, round->turn, cpu_choose(&view, level, &budget), false);
    }
}

int main(int argc, char **argv)
{
    Rules rules = PRESETS[PRESET_PARTNERSHIP].rules;
    if (argc != 5 || rules_parse(&rules, argv[1]) != RULES_OK) {
        fputs("usage: reasons RULES SEATS ROUNDS easy|normal\n", stderr);
        return 2;
    }
    Match match = match_new(&rules, rules_seats_for(&rules, (int)strtol(argv[2], NULL, 10)));
    long rounds = strtol(argv[3], NULL, 10);
    CpuLevel level = strcmp(argv[4], CPU_LEVEL_NAMES[CPU_EASY]) == 0 ? CPU_EASY : CPU_NORMAL;
    Opening opening = match_first_opening(&match);
    Rng rng = {1};
    Totals totals = {0};
    for (long i = 0; i < rounds; i++) {
        Deal deal = deal_shuffled(&match.rules, match.seats, rng_source(&rng));
        Round round;
        round_start(&round, &match.rules, &deal, opening);
        play(&round, level, &rng);
        opening = match_opening_after(&match, &round);
        Review review =
            review_round(&round, ~0U, &(Advice){0}, &(CpuBudget){.samples = REVIEW_SAMPLES});
        for (int j = 0; j < review.count; j++)
            check(&totals, &round, &review.remarks[j], &rng);
    }
    printf("%s, %d %s robots, %ld rounds, %.1f s a review\n", argv[1], match.seats,
           CPU_LEVEL_NAMES[level], rounds, thread_seconds() / (double)rounds);
    report(&totals);
    return totals.false_evidence > 0;
}

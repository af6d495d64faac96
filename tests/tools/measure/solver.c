/* Solves the same deals, after the opening [6|6], with the solver and with its baseline. */
#include "core/cpu/solver.h"
#include "tests/support/thread_clock.h"
#include "tests/tools/measure/baseline.h"

#include <stdio.h>
#include <stdlib.h>

enum { DEALS = 1000, TARGET_NODES = 20000, TARGET_SPEEDUP = 15 };

typedef struct {
    double nodes;
    double seconds;
} Cost;

static void report(const char *name, Cost cost)
{
    printf("  %-17s %7.0f nodes %7.3f ms a deal\n", name, cost.nodes / DEALS,
           1e3 * cost.seconds / DEALS);
}

int main(void)
{
    static Solver solver;
    static Baseline baseline;
    const Rules *rules = &PRESETS[PRESET_PARTNERSHIP].rules;
    Rng rng = {1};
    Cost ours = {0};
    Cost theirs = {0};
    for (int i = 0; i < DEALS; i++) {
        Deal deal = deal_shuffled(rules, MAX_SEATS, rng_source(&rng));
        Round round;
        round_start(&round, rules, &deal, (Opening){OPENING_DOUBLE_SIX, 0});
        double began = thread_seconds();
        int value = solver_value(&solver, &round);
        double between = thread_seconds();
        int expected = baseline_value(&baseline, &round);
        theirs.seconds += thread_seconds() - between;
        theirs.nodes += (double)baseline.nodes;
        ours.seconds += between - began;
        ours.nodes += (double)solver.nodes;
        if (value != expected) {
            fprintf(stderr, "deal %d: the solver says %d, the baseline %d\n", i, value, expected);
            return EXIT_FAILURE;
        }
    }
    printf("Open hands after [6|6], %d deals:\n", DEALS);
    report("solver", ours);
    report("plain alpha-beta", theirs);
    printf("  %.1f times the speed (targets: %d nodes, %d times)\n", theirs.seconds / ours.seconds,
           TARGET_NODES, TARGET_SPEEDUP);
    return EXIT_SUCCESS;
}

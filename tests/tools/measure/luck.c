/* Is the luck line calibrated? Robots play matches, and each margin is set against what its
 * deals were estimated to be worth. If it is, the margin follows the estimate point for point, and
 * the stronger team is no luckier than the other. */
#include "core/coach/luck.h"
#include "core/cpu/cpu.h"
#include "tests/support/thread_clock.h"

#include <math.h>
#include <stdio.h>

/* Fewer games a deal than the bot plays, to be quick: that can only blur the estimate. */
enum { DEAL_SAMPLES = 200 };
enum { MATCHES = 300, EXPERT_SAMPLES = 100, BAND_WIDTH = 40, BANDS = 5 };

typedef struct {
    double n, x, y, xx, xy, yy; /* x is the estimate, and y the margin */
} Sums;

static void add(Sums *sums, double x, double y)
{
    *sums = (Sums){sums->n + 1,      sums->x + x,      sums->y + y,
                   sums->xx + x * x, sums->xy + x * y, sums->yy + y * y};
}

/* Returns side 0's margin. */
static int play_match(const Rules *rules, const CpuLevel levels[2], Rng *rng, double *luck)
{
    Match match = match_new(rules, MAX_SEATS);
    Dealt dealt = {.opening = match_first_opening(&match)};
    while (!match.over) {
        dealt.deal = deal_shuffled(&match.rules, match.seats, rng_source(rng));
        *luck += luck_of_deal(&match.rules, &dealt,
                              &(CpuBudget){.seed = rng_next(rng), .samples = DEAL_SAMPLES});
        Round round;
        round_start(&round, &match.rules, &dealt.deal, dealt.opening);
        while (!round_is_over(&round)) {
            SeatView view = view_of(&round, &match, round.turn);
            CpuBudget budget = {.seed = rng_next(rng), .samples = EXPERT_SAMPLES};
            round_play(&round, round.turn, cpu_choose(&view, levels[round.turn % 2], &budget),
                       false);
        }
        match_score(&match, round.outcome);
        dealt.opening = match_opening_after(&match, &round);
    }
    return match.score[0] - match.score[1];
}

static void print_fit(const Sums *sums)
{
    double n = sums->n;
    double xx = sums->xx - sums->x * sums->x / n;
    double xy = sums->xy - sums->x * sums->y / n;
    double yy = sums->yy - sums->y * sums->y / n;
    printf("  margin %+.0f, luck %+.1f ± %.1f, slope %.2f ± %.2f, variance explained %.0f%%\n",
           sums->y / n, sums->x / n, 1.96 * sqrt(xx) / n, xy / xx,
           1.96 * sqrt((yy - xy * xy / xx) / (n - 2) / xx), 100 * xy * xy / xx / yy);
}

static void measure(const Rules *rules, CpuLevel first, CpuLevel second, Sums bands[BANDS],
                    Rng *rng)
{
    Sums all = {0};
    for (int i = 0; i < MATCHES; i++) {
        double luck = 0;
        int margin = play_match(rules, (CpuLevel[]){first, second}, rng, &luck);
        add(&all, luck, margin);
        if (first == second)
            add(&bands[(int)fmin(fmax(luck / BAND_WIDTH + BANDS / 2.0, 0), BANDS - 1)], luck,
                margin);
    }
    printf("%s against %s, %d matches\n", CPU_LEVEL_NAMES[first], CPU_LEVEL_NAMES[second], MATCHES);
    print_fit(&all);
}

/* Given other rules, it measures those between normal robots alone. */
int main(int argc, char **argv)
{
    Rng rng = {1};
    Sums bands[BANDS] = {0};
    Rules rules = PRESETS[PRESET_PARTNERSHIP].rules;
    if (argc > 1) {
        if (rules_parse(&rules, argv[1]) != RULES_OK) {
            fputs("usage: luck [RULES]\n", stderr);
            return 2;
        }
        printf("%s: ", argv[1]);
        measure(&rules, CPU_NORMAL, CPU_NORMAL, bands, &rng);
        return 0;
    }
    for (CpuLevel level = 0; level < CPU_LEVEL_COUNT; level++)
        measure(&rules, level, level, bands, &rng);
    measure(&rules, CPU_EXPERT, CPU_NORMAL, bands, &rng);
    puts("Between equals, by the estimate:");
    for (const Sums *band = bands; band < bands + BANDS; band++)
        printf("  %3.0f matches  estimate %+4.0f  margin %+4.0f ± %.0f\n", band->n,
               band->x / band->n, band->y / band->n,
               1.96 * sqrt(band->yy - band->y * band->y / band->n) / band->n);
    printf("%.2f s a match\n", thread_seconds() / MATCHES / (CPU_LEVEL_COUNT + 1));
    return 0;
}

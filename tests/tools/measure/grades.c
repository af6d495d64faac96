/* Grades robots of each level over matches to 100 with normal ones, five matches at a time. */
#include "core/coach/grade.h"
#include "core/cpu/cpu.h"
#include "tests/support/thread_clock.h"

#include <stdio.h>
#include <stdlib.h>

enum { MATCHES = 5, MOST_TRIALS = 100, EXPERTS_SAMPLES = 2000 };

static void grade_match(Grade *sum, CpuLevel level, Rng *rng, double *seconds)
{
    Match match = match_new(&PRESETS[PRESET_PARTNERSHIP].rules, MAX_SEATS);
    for (Opening opening = match_first_opening(&match); !match.over;) {
        Deal deal = deal_shuffled(&match.rules, MAX_SEATS, rng_source(rng));
        Round round;
        match_start_round(&match, &round, &deal, opening);
        while (!round_is_over(&round)) {
            SeatView view = view_of(&round, &match, round.turn);
            CpuBudget budget = {.seed = rng_next(rng), .samples = EXPERTS_SAMPLES};
            round_play(&round, round.turn,
                       cpu_choose(&view, round.turn ? CPU_NORMAL : level, &budget), false);
        }
        *seconds -= thread_seconds();
        Grade grade = grade_round(&round, 0, 0, &(CpuBudget){0});
        *seconds += thread_seconds();
        grade_add(sum, &grade);
        match_score_round(&match, &round);
        opening = match_opening_after(&match, &round);
    }
}

int main(int argc, char **argv)
{
    int trials = argc > 1 ? (int)strtol(argv[1], NULL, 10) % (MOST_TRIALS + 1) : 10;
    double means[CPU_LEVEL_COUNT][MOST_TRIALS];
    Rng rng = {1};
    for (CpuLevel level = 0; level < CPU_LEVEL_COUNT; level++) {
        Grade all = {0};
        double seconds = 0;
        int in_order = 0;
        for (int trial = 0; trial < trials; trial++) {
            Grade grade = {0};
            for (int match = 0; match < MATCHES; match++)
                grade_match(&grade, level, &rng, &seconds);
            grade_add(&all, &grade);
            means[level][trial] = grade_mean(&grade);
            for (int other = 0; level && other < trials; other++)
                in_order += means[level][trial] < means[level - 1][other];
        }
        printf("%-6s %.2f ± %.2f points a choice, %.2f s a match", CPU_LEVEL_NAMES[level],
               grade_mean(&all), 1.96 * grade_error(&all), seconds / trials / MATCHES);
        printf(level ? "; better than the level below in %d of %d pairs\n" : "\n", in_order,
               trials * trials);
    }
    return 0;
}

/* Makes the puzzles of so many days from 1 January 2027. For each level: how long that takes, how
 * large they are, and how often a normal robot finds the answer at sight. */
#include "core/cpu/cpu.h"
#include "core/puzzle/daily.h"
#include "core/puzzle/open_hands.h"
#include "core/puzzle/plan.h"
#include "tests/support/thread_clock.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIRST_DAY = 739982, ROBOTS_TRIES = 20 };

typedef struct {
    int count;
    double seconds, most_seconds, most_to_explain;
    double deals, turns, found, same_ends;
} Sums;

/* What the main thread does for an answer: the plan, and the defence to each move. */
static double seconds_to_explain(const Puzzle *puzzle, Plan *plan)
{
    double began = thread_seconds();
    MoveList moves = round_moves(&puzzle->round, SOLVER_SEAT);
    plan_make(&puzzle->round, puzzle->answer, plan);
    for (int i = 0; i < moves.count; i++) {
        Round round = open_hands_worst_deal(&puzzle->round, moves.moves[i]);
        round_play(&round, SOLVER_SEAT, moves.moves[i], false);
        open_hands_play_until(&round, NO_SEAT);
    }
    return thread_seconds() - began;
}

static void measure(Sums *sums, int day)
{
    double began = thread_seconds();
    Puzzle puzzle = daily_puzzle(day);
    double seconds = thread_seconds() - began;
    Plan plan;
    sums->count++;
    sums->seconds += seconds;
    sums->most_seconds = fmax(sums->most_seconds, seconds);
    sums->most_to_explain = fmax(sums->most_to_explain, seconds_to_explain(&puzzle, &plan));
    sums->deals += puzzle_deals(&puzzle);
    sums->turns += plan.length;
    sums->same_ends += puzzle_makes_ends_the_same(&puzzle);
    SeatView view = view_of(&puzzle.round, NULL, SOLVER_SEAT);
    for (uint64_t seed = 0; seed < ROBOTS_TRIES; seed++)
        sums->found +=
            move_equals(cpu_choose(&view, CPU_NORMAL, &(CpuBudget){.seed = seed}), puzzle.answer);
}

int main(int argc, char **argv)
{
    static const char *const NAMES[] = {"easy", "medium", "hard"};
    int days = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 365;
    Sums levels[PUZZLE_HARD + 1] = {0};
    for (int day = FIRST_DAY; day < FIRST_DAY + days; day++)
        measure(&levels[daily_level(day)], day);
    for (PuzzleLevel level = 0; level <= PUZZLE_HARD; level++) {
        const Sums *sums = &levels[level];
        printf(
            "%-6s %4d days: made in %.0f ms, at most %.0f; explained in at most %.1f ms; %.0f deals,"
            " %.1f turns; %.0f%% with the same ends; a robot finds %.0f%%\n",
            NAMES[level], sums->count, 1000 * sums->seconds / sums->count,
            1000 * sums->most_seconds, 1000 * sums->most_to_explain, sums->deals / sums->count,
            sums->turns / sums->count, 100 * sums->same_ends / sums->count,
            100 * sums->found / ROBOTS_TRIES / sums->count);
    }
    return 0;
}

/* A second look at a finished round, knowing at each move only what its player knew. */
#pragma once

#include "core/coach/reason.h"
#include "core/cpu/cpu.h"

enum { MAX_REMARKS = 3 };

typedef struct {
    int choice; /* how many moves had been chosen before this one: see round_rewound() */
    Seat seat;
    Move played;
    Move other;    /* the CPU player's choice; or, when `played` was that, its next best */
    int worth;     /* percent of a win where rounds are won without pips, else points;
                      above 0 when `played` was the better move, never 0 */
    Reason reason; /* why the better of the two is */
} Remark;

static inline Move remark_better(const Remark *remark)
{
    return remark->worth > 0 ? remark->played : remark->other;
}

static inline Move remark_worse(const Remark *remark)
{
    return remark->worth > 0 ? remark->other : remark->played;
}

typedef struct {
    Remark remarks[MAX_REMARKS]; /* in the order of play */
    int count;
    int puzzle; /* the move, from 1, before which its player had a fair puzzle; or 0 */
} Review;

/* The moves that hints advised in a round. Bit n is set for the one with n chosen before it. */
typedef struct {
    unsigned given;
    Move moves[TILE_COUNT];
} Advice;

/* Enough deals to measure a move to a fraction of a point. */
enum { REVIEW_SAMPLES = 6000 };

/* The least difference between two moves that is worth a word, in the units of a round on its own.
 */
int review_least_worth(const SeatView *view);

/* Moves are weighed in points, which say nothing once one of them wins the match outright. */
bool review_can_end_match(const Round *round, Seat seat);

/* The decisions that mattered most, good and bad, among those of `seats` (bit n for seat n).
 * Differences within the estimate's noise are left out, and so are stand-ins' moves. A move that
 * was advised is never called the worse one, nor is a sure win beside one that is not.
 * The budget gives the samples for each choice, and with the same one a round always gets the same
 * review. Once it is out of time the review ends at once, with no remarks. */
Review review_round(const Round *round, unsigned seats, const Advice *advice,
                    const CpuBudget *budget);

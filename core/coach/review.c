#include "core/coach/review.h"

#include "core/coach/explain.h"
#include "core/cpu/proof.h"
#include "core/cpu/search.h"
#include "core/cpu/stakes.h"
#include "core/puzzle/puzzle.h"

#include <math.h>
#include <stdlib.h>

enum {
    /* Below these, a difference says more about how the others are imagined than about the move. */
    LEAST_POINTS = 2,
    LEAST_PERCENT = 4,
};

static const double CLEAR_ERRORS = 4; /* standard errors that a difference must reach */

/* In thirds of the budget's samples. Each step has fresh deals: those that picked a move would
 * flatter it. */
typedef enum { TO_PICK = 1, TO_EXPLAIN = 2, TO_MEASURE = 3 } Step;

static CpuBudget share_of(const CpuBudget *budget, Step step)
{
    CpuBudget share = *budget;
    share.seed += step;
    share.samples = budget->samples * (int)step / TO_MEASURE;
    return share;
}

static MoveList alternatives_to(const SeatView *view, Move played)
{
    MoveList others = line_moves(&view->line, view->hand);
    int index = move_list_find(&others, played);
    others.moves[index] = others.moves[--others.count];
    return others;
}

int review_least_worth(const SeatView *view)
{
    return stakes_of(view).goal == GOAL_ROUND ? LEAST_PERCENT : LEAST_POINTS;
}

/* The remark's worth is 0 when there is nothing to say. */
static Remark judge(const SeatView *view, int choice, Move played, const CpuBudget *budget)
{
    Remark remark = {.choice = choice, .seat = view->seat, .played = played};
    MoveList others = alternatives_to(view, played);
    if (others.count == 0)
        return remark;
    CpuBudget to_pick = share_of(budget, TO_PICK);
    CpuBudget to_measure = share_of(budget, TO_MEASURE);
    remark.other = search_best(view, &others, &to_pick);
    Gap gap = search_gap(view, played, remark.other, &to_measure);
    if (fabs(gap.mean) >= fmax(review_least_worth(view), CLEAR_ERRORS * gap.error))
        remark.worth = (int)lround(gap.mean);
    return remark;
}

static int weightiest_first(const void *a, const void *b)
{
    const Remark *first = a;
    const Remark *second = b;
    int order = abs(second->worth) - abs(first->worth);
    return order != 0 ? order : first->choice - second->choice;
}

static int earliest_first(const void *a, const void *b)
{
    return ((const Remark *)a)->choice - ((const Remark *)b)->choice;
}

/* The weightiest remarks; but never only faults, if there is anything to praise. */
static Review select_remarks(Remark remarks[], int count)
{
    qsort(remarks, (size_t)count, sizeof *remarks, weightiest_first);
    int praise = 0;
    while (praise < count && remarks[praise].worth < 0)
        praise++;
    if (praise >= MAX_REMARKS && praise < count)
        remarks[MAX_REMARKS - 1] = remarks[praise];

    Review review = {0};
    for (; review.count < count && review.count < MAX_REMARKS; review.count++)
        review.remarks[review.count] = remarks[review.count];
    qsort(review.remarks, (size_t)review.count, sizeof *review.remarks, earliest_first);
    return review;
}

static Reason reason_for(const Round *round, const Remark *remark, const CpuBudget *budget)
{
    Round earlier = round_rewound(round, remark->choice);
    SeatView view = view_of(&earlier, NULL, remark->seat);
    Comparison comparison = {&view, remark_better(remark), remark_worse(remark)};
    CpuBudget to_explain = share_of(budget, TO_EXPLAIN);
    return explain(&comparison, &to_explain);
}

static bool is_interrupted(const CpuBudget *budget)
{
    return budget->out_of_time && budget->out_of_time(budget->clock);
}

bool review_can_end_match(const Round *round, Seat seat)
{
    MoveList list = round_moves(round, seat);
    for (int i = 0; i < list.count; i++) {
        Round tried = *round;
        round_play(&tried, seat, list.moves[i], false);
        if (tried.outcome.ending == ENDING_TARGET)
            return true;
    }
    return false;
}

/* A hint plays for the match and takes a sure win, where a review counts a round's points. */
static bool faults_teacher(const SeatView *view, const Remark *remark, const Advice *advice)
{
    Move worse = remark_worse(remark);
    Move advised = advice->moves[remark->choice];
    bool is_advised =
        view->line.length ? move_equals(worse, advised) : move_tile(worse) == move_tile(advised);
    return (advice->given >> remark->choice & 1 && is_advised) ||
           (proof_is_sure(view, worse) && !proof_is_sure(view, remark_better(remark)));
}

Review review_round(const Round *round, unsigned seats, const Advice *advice,
                    const CpuBudget *budget)
{
    Remark remarks[TILE_COUNT];
    int count = 0;
    int choice = 0;
    for (int i = 0; i < round->history.count; i++) {
        const Turn *turn = &round->history.turns[i];
        if (turn->kind != TURN_PLAY)
            continue;
        Round earlier = round_rewound(round, choice);
        if (!turn->stand_in && seats >> turn->seat & 1 &&
            !review_can_end_match(&earlier, turn->seat)) {
            SeatView view = view_of(&earlier, NULL, turn->seat);
            remarks[count] = judge(&view, choice, turn->move, budget);
            if (is_interrupted(budget))
                return (Review){0};
            count += remarks[count].worth != 0 && !faults_teacher(&view, &remarks[count], advice);
        }
        choice++;
    }
    Review review = select_remarks(remarks, count);
    for (int i = 0; i < review.count; i++)
        review.remarks[i].reason = reason_for(round, &review.remarks[i], budget);
    review.puzzle = puzzle_in(round, &(Puzzle){0}) + 1;
    return is_interrupted(budget) ? (Review){0} : review;
}

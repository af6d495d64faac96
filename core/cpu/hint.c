#include "core/cpu/hint.h"

#include "core/cpu/appraisal.h"
#include "core/cpu/explain.h"

enum { MAX_RIVALS = 3 };

static Move take_best(const SeatView *view, MoveList *choices, const CpuBudget *budget)
{
    Move best = appraise_best(view, choices, budget);
    int index = 0;
    while (!move_equals(choices->moves[index], best))
        index++;
    choices->moves[index] = choices->moves[--choices->count];
    return best;
}

Hint hint_for(const SeatView *view, const CpuBudget *budget)
{
    MoveList choices = line_moves(&view->line, view->hand);
    Hint hint = {.move = take_best(view, &choices, budget)};

    /* The move is chosen for the match, but reasons are about the round. They need fresh deals:
     * those that picked the move would flatter it. */
    SeatView alone = *view;
    alone.plays_for_match = false;
    CpuBudget fresh = *budget;
    fresh.seed++;
    for (int i = 0; i < MAX_RIVALS && choices.count > 0 && hint.reason.kind == REASON_NONE; i++) {
        hint.other = take_best(view, &choices, budget);
        hint.reason = explain(&(Comparison){&alone, hint.move, hint.other}, &fresh);
    }
    return hint;
}

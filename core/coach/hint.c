#include "core/coach/hint.h"

#include "core/coach/explain.h"
#include "core/coach/review.h"
#include "core/cpu/search.h"

#include <math.h>

enum { MAX_RIVALS = 3 };

static Move take_best(const SeatView *view, MoveList *choices, const CpuBudget *budget)
{
    Move best = search_best(view, choices, budget);
    int index = move_list_find(choices, best);
    choices->moves[index] = choices->moves[--choices->count];
    return best;
}

static bool is_close(const SeatView *view, const Hint *hint, const CpuBudget *budget)
{
    Gap gap = search_gap(view, hint->move, hint->other, budget);
    return fabs(gap.mean) + gap.error < review_least_worth(view);
}

static bool wins_match(const SeatView *view, Move move)
{
    int score = view->score[rules_side_of(&view->rules, view->seat)];
    return view->plays_for_match && view->rules.target != ONE_ROUND &&
           score + line_points_for(&view->line, move) >= view->rules.target;
}

Hint hint_for(const SeatView *view, const CpuBudget *budget)
{
    MoveList choices = line_moves(&view->line, view->hand);
    for (int i = 0; i < choices.count; i++) {
        if (wins_match(view, choices.moves[i]))
            return (Hint){.move = choices.moves[i], .reason = {.kind = REASON_WINS_MATCH}};
    }
    Hint hint = {.move = take_best(view, &choices, budget)};

    /* The move is chosen for the match, but reasons are about the round. They need fresh deals:
     * those that picked the move would flatter it. */
    SeatView alone = *view;
    alone.plays_for_match = false;
    CpuBudget fresh = *budget;
    fresh.seed++;
    for (int i = 0; i < MAX_RIVALS && choices.count > 0 && hint.reason.kind == REASON_NONE; i++) {
        hint.other = take_best(view, &choices, budget);
        Comparison comparison = {&alone, hint.move, hint.other};
        hint.reason = explain(&comparison, &fresh);
        if (hint.reason.kind != REASON_NONE)
            hint.is_close = false;
        else if (i == 0)
            hint.is_close = is_close(&alone, &hint, &fresh) && is_close(view, &hint, &fresh);
    }
    return hint;
}

#include "core/coach/hint.h"

#include "core/coach/explain.h"
#include "core/coach/review.h"
#include "core/cpu/proof.h"
#include "core/cpu/search.h"
#include "core/cpu/stakes.h"

#include <math.h>

enum { MAX_RIVALS = 3 };

static void take_out(MoveList *choices, Move move)
{
    int index = move_list_find(choices, move);
    choices->moves[index] = choices->moves[--choices->count];
}

/* For when no fact explains the gap to the next best move. If that is small, there is no reason. */
static Reason weigh(const SeatView *view, const SeatView *alone, const Hint *hint,
                    const CpuBudget *budget)
{
    Gap in_round = search_gap(alone, hint->move, hint->other, budget);
    if (in_round.mean - in_round.error >= review_least_worth(alone) / 2.0)
        return (Reason){.kind = REASON_ON_BALANCE, .with = (int)lround(in_round.mean)};
    Gap in_match = search_gap(view, hint->move, hint->other, budget);
    if (stakes_of(view).goal == GOAL_MATCH && in_match.mean - in_match.error >= 1)
        return (Reason){.kind = REASON_FOR_MATCH, .with = (int)lround(in_match.mean)};
    return (Reason){0};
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
    MoveList sure = proof_sure_moves(view);
    Hint hint = {.move = search_best(view, sure.count ? &sure : &choices, budget)};
    take_out(&choices, hint.move);
    if (sure.count && sure.count <= choices.count)
        hint.reason.kind = REASON_SURE_WIN;
    if (hint.reason.kind != REASON_NONE || !choices.count)
        return hint;

    /* The move is chosen for the match, but reasons are about the round. They need fresh deals:
     * those that picked the move would flatter it. */
    SeatView alone = *view;
    alone.plays_for_match = false;
    CpuBudget fresh = *budget;
    fresh.seed++;
    Move next_best = search_best(view, &choices, budget);
    for (int i = 0; i < MAX_RIVALS && choices.count > 0; i++) {
        hint.other = i ? search_best(view, &choices, budget) : next_best;
        take_out(&choices, hint.other);
        hint.reason = explain(&(Comparison){&alone, hint.move, hint.other}, &fresh);
        if (hint.reason.kind != REASON_NONE)
            return hint;
    }
    hint.other = next_best;
    hint.reason = weigh(view, &alone, &hint, &fresh);
    hint.is_close = hint.reason.kind == REASON_NONE;
    return hint;
}

#include "core/coach/grade.h"

#include "core/coach/explain.h"
#include "core/coach/review.h"
#include "core/cpu/proof.h"
#include "core/cpu/search.h"

#include <math.h>

enum { SEVERAL = 3 };

bool grade_applies(const Rules *rules)
{
    return rules->scoring == SCORING_PIPS && !rules_single_game(rules);
}

/* MISTAKE_COUNT for one of no kind. The reason is that of the move which was missed. */
static Mistake mistake_of(const Reason *reason, Seat seat)
{
    switch (reason->kind) {
    case REASON_STOPS_NEXT:
    case REASON_STOPS_LATER:
    case REASON_KEEPS_IN:
        return MISTAKE_FREES_OPPONENT;
    case REASON_FREES_NEXT:
    case REASON_FREES_LATER:
    case REASON_GETS_OUT:
        return reason->seat == seat ? MISTAKE_STRANDS_SELF : MISTAKE_STRANDS_PARTNER;
    case REASON_CLOSES:
    case REASON_KEEPS_OPEN:
    case REASON_WINS_BLOCK:
    case REASON_AVOIDS_BLOCK:
        return MISTAKE_BLOCK;
    case REASON_SHEDS_DOUBLE:
    case REASON_SHEDS_WEIGHT:
        return MISTAKE_KEEPS_WEIGHT;
    case REASON_SCORES:
    case REASON_SCORES_NEXT:
    case REASON_GIVES_LESS:
    case REASON_EARNS_BONUS:
    case REASON_DENIES_BONUS:
        return MISTAKE_POINTS_IN_PLAY;
    default:
        return MISTAKE_COUNT;
    }
}

static void grade_choice(Grade *grade, const SeatView *view, Move played, CpuBudget budget)
{
    MoveList moves = line_moves(&view->line, view->hand);
    if (moves.count < 2 || tileset_count(view->hand) < 2)
        return;
    grade->choices++;
    MoveList sure = proof_sure_moves(view);
    Move best = search_best(view, proof_is_sure(view, played) ? &sure : &moves, &budget);
    if (move_list_find(&moves, best) == move_list_find(&moves, played))
        return;
    /* Fresh deals: those that picked a move would flatter it. */
    budget.seed++;
    double lost = fmax(search_gap(view, best, played, &budget).mean, 0);
    grade->lost += lost;
    grade->lost_squares += lost * lost;
    if (lost < review_least_worth(view))
        return;
    Reason reason = explain(&(Comparison){view, best, played}, &budget);
    Mistake mistake = mistake_of(&reason, view->seat);
    if (mistake != MISTAKE_COUNT)
        grade->mistakes[mistake]++;
}

Grade grade_round(const Round *round, Seat seat, unsigned left_out, const CpuBudget *budget)
{
    Grade grade = {0};
    CpuBudget fixed = {0, GRADE_SAMPLES, budget->out_of_time, budget->clock};
    for (int choice = 0; choice < round_choices(round); choice++) {
        const Turn *turn = &round->history.turns[history_turn_of_choice(&round->history, choice)];
        if (turn->seat != seat || turn->stand_in || left_out >> choice & 1)
            continue;
        Round earlier = round_rewound(round, choice);
        SeatView view = view_of(&earlier, NULL, seat);
        if (!review_can_end_match(&earlier, seat))
            grade_choice(&grade, &view, turn->move, fixed);
    }
    return grade;
}

void grade_add(Grade *sum, const Grade *more)
{
    sum->choices += more->choices;
    sum->lost += more->lost;
    sum->lost_squares += more->lost_squares;
    for (Mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        sum->mistakes[mistake] += more->mistakes[mistake];
}

double grade_mean(const Grade *grade)
{
    return grade->lost / grade->choices;
}

double grade_error(const Grade *grade)
{
    double mean = grade_mean(grade);
    return sqrt(fmax(grade->lost_squares / grade->choices - mean * mean, 0) / grade->choices);
}

Mistake grade_commonest_mistake(const Grade *grade)
{
    Mistake commonest = MISTAKE_COUNT;
    int most = SEVERAL - 1;
    for (Mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        int count = grade->mistakes[mistake];
        if (count >= most)
            commonest = count > most ? mistake : MISTAKE_COUNT;
        most = count > most ? count : most;
    }
    return commonest;
}

/* What each way for a round to end is worth to one side. */
#pragma once

#include "core/view.h"

typedef enum {
    GOAL_POINTS, /* net points */
    GOAL_ROUND,  /* percent of a win of this round; when nobody wins, all share it */
    GOAL_MATCH,  /* percent chance of winning the match */
} Goal;

typedef struct {
    Goal goal;
    Side side;
    int sides;
    int needed[MAX_SIDES]; /* points short of the target */
    bool winners_lead;
} Stakes;

Stakes stakes_of(const SeatView *view);

double stakes_worth(const Stakes *stakes, Outcome outcome);

/* The same for a finished round that was imagined from the view, with its points in play. */
double stakes_round_worth(const Stakes *stakes, const SeatView *view, const Round *finished);

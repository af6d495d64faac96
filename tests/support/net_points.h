#pragma once

#include "core/round.h"

/* What a side scored in a finished round, in play and at its end, less what the others did on
 * average. */
static inline double net_points(const Round *round, Side side)
{
    int sides = rules_sides(&round->rules, round->deal.seats);
    double net = 0;
    for (Side scorer = 0; scorer < sides; scorer++) {
        int points =
            round->scored[scorer] + (round->outcome.side == scorer ? round->outcome.points : 0);
        net += scorer == side ? points : -points / (sides - 1.0);
    }
    return net;
}

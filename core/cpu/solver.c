#include "core/cpu/solver.h"

enum { BEYOND_ANY_VALUE = 200 };

static int search(Solver *solver, const Round *round, int alpha, int beta)
{
    solver->nodes++;
    if (round_is_over(round))
        return round->outcome.side == 0 ? round->outcome.points : -round->outcome.points;
    MoveList list = round_moves(round, round->turn);
    bool maximises = round->turn % 2 == 0;
    for (int i = list.count - 1; i >= 0 && alpha < beta; i--) {
        Round next = *round;
        round_play(&next, round->turn, list.moves[i], false);
        int value = search(solver, &next, alpha, beta);
        if (maximises && value > alpha)
            alpha = value;
        if (!maximises && value < beta)
            beta = value;
    }
    return maximises ? alpha : beta;
}

int solver_value(Solver *solver, const Round *round)
{
    solver->nodes = 0;
    return search(solver, round, -BEYOND_ANY_VALUE, BEYOND_ANY_VALUE);
}

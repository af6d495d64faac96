#include "core/coach/luck.h"

#include "core/cpu/cpu.h"

/* The normal level varies its play, so no one line of a deal stands for all of it. */
static int self_play(const Rules *rules, const Deal *deal, Opening opening, Rng *rng)
{
    Round round;
    round_start(&round, rules, deal, opening);
    while (!round_is_over(&round)) {
        MoveList moves = round_moves(&round, round.turn);
        Move move = moves.moves[0];
        if (moves.count > 1) {
            SeatView view = view_of(&round, NULL, round.turn);
            move = cpu_choose(&view, CPU_NORMAL, &(CpuBudget){.seed = rng_next(rng), .samples = 1});
        }
        round_play(&round, round.turn, move, false);
    }
    return round.outcome.side == 0 ? round.outcome.points : -round.outcome.points;
}

double luck_of_deal(const Rules *rules, const Dealt *dealt, const CpuBudget *budget)
{
    Rng rng = {budget->seed};
    int total = 0;
    for (int i = 0; i < budget->samples; i++) {
        total += self_play(rules, &dealt->deal, dealt->opening, &rng);
        /* Where the tiles decide who opens, an ordinary deal is worth nothing to either side. */
        if (dealt->opening.kind != rules_game(rules)->opening) {
            Deal ordinary = deal_shuffled(rules, dealt->deal.seats, rng_source(&rng));
            total -= self_play(rules, &ordinary, dealt->opening, &rng);
        }
    }
    return (double)total / budget->samples;
}

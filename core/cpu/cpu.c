#include "core/cpu/cpu.h"

#include "core/cpu/models.h"
#include "core/cpu/proof.h"
#include "core/cpu/search.h"

const char *const CPU_LEVEL_NAMES[CPU_LEVEL_COUNT] = {"easy", "normal", "expert"};

/* The normal level is half as keen on the better move as the network was in training. */
enum { NORMAL_SPREAD = 2 * SCORE_SCALE };

Move cpu_choose(const SeatView *view, CpuLevel level, const CpuBudget *budget)
{
    const Model *model = model_for(&view->rules);
    PublicState state;
    model->start(&state, view, false);
    for (int i = 0; i < view->history.count; i++)
        model->follow(&state, &view->history.turns[i]);
    MoveList list;
    model->moves(&state, view->hand, &list);
    if (level == CPU_EXPERT) {
        MoveList sure = list.count > 1 ? proof_sure_moves(view) : list;
        return search_best(view, sure.count ? &sure : &list, budget);
    }

    /* A caller may give one seed for a whole game, which must not mean one roll of the dice. */
    Rng rng = {budget->seed ^ (uint64_t)view->hand << 32 ^ view->line.played};
    if (level == CPU_EASY)
        return policy_any(&list, &rng);
    int scores[TILE_COUNT];
    float chances[TILE_COUNT];
    model->score(&state, STYLE_SKILLED, view->hand, &list, scores);
    policy_chances(scores, list.count, NORMAL_SPREAD, chances);
    return list.moves[policy_draw(chances, list.count, &rng)];
}

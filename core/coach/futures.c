#include "core/coach/futures.h"

#include "core/cpu/retell.h"

bool futures_begin(Imagination *imagination, const SeatView *view, uint64_t seed)
{
    imagination->view = view;
    imagination->rng.state = seed;
    return surmise_is_for(&view->rules) ? surmise_init(&imagination->surmise, view)
                                        : belief_init(&imagination->belief, view);
}

static void imagine_playouts(Imagination *imagination, const Move moves[2], Futures *futures)
{
    Playout playout;
    futures->weight = belief_imagine(&imagination->belief, &imagination->rng, &playout);
    for (int i = 0; i < 2; i++) {
        retell_playout(imagination->view, &playout, moves[i], &futures->ends[i]);
        futures->worth[i] = scenario_worth(imagination->view, &futures->ends[i]);
    }
}

static void imagine_scenarios(Imagination *imagination, const Move moves[2], Futures *futures)
{
    Scenario start;
    futures->weight = surmise_imagine(&imagination->surmise, &imagination->rng, &start);
    for (int i = 0; i < 2; i++) {
        Scenario scenario = start;
        scenario_finish(&scenario, moves[i]);
        futures->ends[i] = scenario.round;
        futures->worth[i] = scenario_worth(imagination->view, &scenario.round);
    }
}

void futures_imagine(Imagination *imagination, const Move moves[2], Futures *futures)
{
    if (surmise_is_for(&imagination->view->rules))
        imagine_scenarios(imagination, moves, futures);
    else
        imagine_playouts(imagination, moves, futures);
}

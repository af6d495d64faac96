#include "core/cpu/futures.h"

bool futures_begin(Imagination *imagination, const SeatView *view, uint64_t seed)
{
    imagination->view = view;
    imagination->stakes = stakes_of(view);
    imagination->rng.state = seed;
    return surmise_is_for(&view->rules) ? surmise_init(&imagination->surmise, view)
                                        : belief_init(&imagination->belief, view);
}

static void set_up(Round *round, const SeatView *view, const Playout *playout)
{
    TileSet hands[MAX_SEATS];
    Tile stock[MAX_STOCK];
    for (Seat seat = 0; seat < view->seats; seat++)
        hands[seat] = playout->hands[seat].tiles;
    for (int i = 0; i < view->stock_size; i++)
        stock[i] = playout->stock[view->stock_size - 1 - i];
    view_imagine(view, hands, stock, round);
}

/* The playout chooses the moves, and the round keeps the story. */
static void play_on(Round *round, Playout playout, Move move)
{
    while (round_play(round, round->turn, move, false) == MOVE_OK && !round_is_over(round)) {
        playout_step(&playout, move);
        Seat seat = round->turn;
        move = style_move(playout.styles[seat], playout.network, &playout.board,
                          &playout.hands[seat], &playout.rng);
    }
}

static void imagine_playouts(Imagination *imagination, const Move moves[2], Futures *futures)
{
    Playout playout;
    futures->weight = belief_imagine(&imagination->belief, &imagination->rng, &playout);
    for (int i = 0; i < 2; i++) {
        set_up(&futures->ends[i], imagination->view, &playout);
        play_on(&futures->ends[i], playout, moves[i]);
        futures->worth[i] = stakes_worth(&imagination->stakes, futures->ends[i].outcome);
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

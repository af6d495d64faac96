#include "core/cpu/general/model.h"

#include <string.h>

/* The network's scores count for more than in the fast model: rollouts are longer and luckier. */
static Tuning tuning_for(const SeatView *view)
{
    (void)view;
    return (Tuning){.hasty_spread = 2, .observations_per_candidate = 2, .prior_deals = 200};
}

static void begin(PublicState *state, const SeatView *view, bool is_expert)
{
    (void)is_expert;
    state->general.situation = situation_at_start(view);
    state->general.network = general_network_for(view);
}

static void follow(PublicState *state, const Turn *turn)
{
    situation_follow(&state->general.situation, turn);
}

static void list_moves(const PublicState *state, TileSet hand, MoveList *list)
{
    *list = line_moves(&state->general.situation.line, hand);
}

static void score(const PublicState *state, Style style, TileSet hand, const MoveList *list,
                  int scores[])
{
    general_policy_score(state->general.network, style, &state->general.situation, hand, list,
                         scores);
}

static void set_up(Rollout *rollout, const SeatView *view, const PublicState *state,
                   const World *world)
{
    GeneralRollout *general = &rollout->general;
    view_imagine(view, world->deal.hands, world->deal.stock, &general->round);
    general->situation = state->general.situation;
    general->network = state->general.network;
    memcpy(general->styles, world->styles, sizeof world->styles);
    general->rng = world->rng;
}

static void finish(const Rollout *start, const SeatView *view, Move move, Round *finished)
{
    (void)view;
    GeneralRollout rollout = start->general;
    general_rollout_finish(&rollout, move);
    *finished = rollout.round;
}

static double worth(const Rollout *start, const SeatView *view, const Stakes *stakes, Move move)
{
    GeneralRollout rollout = start->general;
    general_rollout_finish(&rollout, move);
    return stakes_round_worth(stakes, view, &rollout.round);
}

const Model GENERAL_MODEL = {
    .tuning = tuning_for,
    .start = begin,
    .follow = follow,
    .moves = list_moves,
    .score = score,
    .set_up = set_up,
    .finish = finish,
    .worth = worth,
};

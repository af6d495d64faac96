#include "core/cpu/fast/model.h"

#include <string.h>

/* Before this, rollouts rank moves the same without the reranker, in a third of the time. */
static const int TILES_FOR_RERANKER = 8;

/* By laps played: the reranker errs least in the early moves. */
static const double RERANKER_PRIOR_DEALS[] = {1200, 600, 150, 100, 100, 100, 100};
static const double PRIOR_DEALS = 100;

static Tuning tuning_for(const SeatView *view)
{
    Tuning tuning = {
        .hasty_spread = 1.2F,
        .observations_per_candidate = 2,
        .prior_deals = PRIOR_DEALS,
    };
    if (!rules_have_partners(&view->rules))
        return tuning;
    tuning.alike = 0.6F;
    tuning.is_guided = true;
    tuning.observations_per_candidate = 3;
    if (!rules_have_bonuses(&view->rules)) /* of which the reranker knows nothing */
        tuning.prior_deals = RERANKER_PRIOR_DEALS[view->line.length / MAX_SEATS];
    tuning.prior_prunes = tuning.prior_deals > PRIOR_DEALS;
    return tuning;
}

static void begin(PublicState *state, const SeatView *view, bool is_expert)
{
    state->fast.board = board_at_start(view);
    state->fast.reranker = is_expert && rules_have_partners(&view->rules) ? &RERANKER : NULL;
    state->fast.tile_odds = (TileOdds){0};
}

static void follow(PublicState *state, const Turn *turn)
{
    if (state->fast.reranker && turn->kind == TURN_PLAY)
        tile_odds_follow(&state->fast.tile_odds, &state->fast.reranker->tells, &state->fast.board,
                         turn->move);
    board_follow(&state->fast.board, turn);
}

static void list_moves(const PublicState *state, TileSet hand, MoveList *list)
{
    board_moves(&state->fast.board, hand, list);
}

static void score(const PublicState *state, Style style, TileSet hand, const MoveList *list,
                  int scores[])
{
    FastPolicy policy = {&FAST_NETWORK, state->fast.reranker, &state->fast.tile_odds, 0};
    fast_policy_score(&policy, style, &state->fast.board, hand, list, scores);
}

static void fill_guide(const PublicState *state, Guide *guide)
{
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        for (int tile = 0; tile < TILE_COUNT; tile++)
            guide->odds[seat][tile] = tile_odds_of(&state->fast.tile_odds, seat, (Tile)tile);
    }
}

static void set_up(Rollout *rollout, const SeatView *view, const PublicState *state,
                   const World *world)
{
    rollout->fast = fast_rollout_new(&view->rules, &FAST_NETWORK, &state->fast.board, &world->deal);
    memcpy(rollout->fast.styles, world->styles, sizeof world->styles);
    rollout->fast.rng = world->rng;
    if (state->fast.reranker && view->line.length >= TILES_FOR_RERANKER)
        fast_rollout_rerank(&rollout->fast, state->fast.reranker, &state->fast.tile_odds);
}

/* The rollout chooses the moves, and a Round beside it records them and counts the bonuses. */
static void finish(const Rollout *start, const SeatView *view, Move move, Round *finished)
{
    FastRollout rollout = start->fast;
    TileSet hands[MAX_SEATS];
    Tile stock[MAX_STOCK];
    for (Seat seat = 0; seat < view->seats; seat++)
        hands[seat] = rollout.hands[seat].tiles;
    for (int i = 0; i < view->stock_size; i++)
        stock[i] = rollout.stock[view->stock_size - 1 - i];
    view_imagine(view, hands, stock, finished);
    while (round_play(finished, finished->turn, move, false) == MOVE_OK &&
           !round_is_over(finished)) {
        fast_rollout_step(&rollout, move);
        move = fast_rollout_move(&rollout);
    }
}

static double worth(const Rollout *start, const SeatView *view, const Stakes *stakes, Move move)
{
    if (!rules_have_bonuses(&view->rules))
        return stakes_worth(stakes, fast_rollout_finish(&start->fast, move));
    Round finished;
    finish(start, view, move, &finished);
    return stakes_round_worth(stakes, view, &finished);
}

const Model FAST_MODEL = {
    .tuning = tuning_for,
    .start = begin,
    .follow = follow,
    .moves = list_moves,
    .score = score,
    .guide = fill_guide,
    .set_up = set_up,
    .finish = finish,
    .worth = worth,
};

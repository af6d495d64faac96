#include "core/cpu/fast/rollout.h"

#include <string.h>

/* The reranker is the slower by far, and seldom overturns a lead this long. */
static const int REACH = 2 * SCORE_SCALE;

FastRollout fast_rollout_new(const Rules *rules, const FastNetwork *network, const Board *board,
                             const Deal *deal)
{
    FastRollout rollout = {.rules = rules, .network = network, .board = *board};
    for (Seat seat = 0; seat < deal->seats; seat++)
        rollout.hands[seat] = hand_of(deal->hands[seat]);
    for (int i = 0; i < deal->stock_size; i++)
        rollout.stock[deal->stock_size - 1 - i] = deal->stock[i];
    return rollout;
}

void fast_rollout_rerank(FastRollout *rollout, const Reranker *reranker, const TileOdds *tile_odds)
{
    rollout->reranker = reranker;
    rollout->tile_odds = *tile_odds;
    rollout->reach = REACH;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        if (rollout->styles[seat] != STYLE_SKILLED)
            memset(rollout->tile_odds.log_odds[seat], 0, sizeof *tile_odds->log_odds);
    }
}

static Ending advance(FastRollout *rollout, Move move)
{
    Board *board = &rollout->board;
    Hand *hand = &rollout->hands[board->turn];
    hand_remove(hand, move_tile(move));
    if (rollout->reranker && rollout->styles[board->turn] == STYLE_SKILLED)
        tile_odds_follow(&rollout->tile_odds, &rollout->reranker->tells, board, move);
    board_play(board, move);
    if (!hand->tiles)
        return ENDING_OUT;
    while (!(rollout->hands[board->turn].tiles & board->fitting)) {
        if (board->stock_size > 0) {
            board_draw(board);
            hand_add(&rollout->hands[board->turn], rollout->stock[board->stock_size]);
        } else if (board->variant == VARIANT_DRAW_ENDS) {
            return ENDING_STOCK_EMPTY;
        } else if (board->unplayed.tiles & board->fitting) {
            board_pass(board);
        } else {
            return ENDING_BLOCKED;
        }
    }
    return ENDING_NONE;
}

static Outcome outcome_at(const FastRollout *rollout, Ending ending)
{
    if (ending == ENDING_NONE || ending == ENDING_STOCK_EMPTY)
        return outcome_without_winner(ending);
    TileSet hands[MAX_SEATS];
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        hands[seat] = rollout->hands[seat].tiles;
    return outcome_of(rollout->rules, rollout->board.seats, hands);
}

Move fast_rollout_move(FastRollout *rollout)
{
    Seat seat = rollout->board.turn;
    FastPolicy policy = {rollout->network, rollout->reranker, &rollout->tile_odds, rollout->reach};
    return fast_policy_move(&policy, rollout->styles[seat], &rollout->board, &rollout->hands[seat],
                            &rollout->rng);
}

Outcome fast_rollout_step(FastRollout *rollout, Move move)
{
    return outcome_at(rollout, advance(rollout, move));
}

Outcome fast_rollout_finish(const FastRollout *start, Move move)
{
    FastRollout rollout = *start;
    Ending ending;
    while ((ending = advance(&rollout, move)) == ENDING_NONE)
        move = fast_rollout_move(&rollout);
    return outcome_at(&rollout, ending);
}

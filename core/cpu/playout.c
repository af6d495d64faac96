#include "core/cpu/playout.h"

#include <string.h>

/* The second network is the slower by far, and seldom overturns a lead this long. */
static const int REACH = 2 * NETWORK_SCALE;

Playout playout_new(const Rules *rules, const Network *network, const Board *board,
                    const Deal *deal)
{
    Playout playout = {.rules = rules, .network = network, .board = *board};
    for (Seat seat = 0; seat < deal->seats; seat++)
        playout.hands[seat] = hand_of(deal->hands[seat]);
    for (int i = 0; i < deal->stock_size; i++)
        playout.stock[deal->stock_size - 1 - i] = deal->stock[i];
    return playout;
}

void playout_suspect(Playout *playout, const Insight *insight, const Suspicion *suspicion)
{
    playout->insight = insight;
    playout->suspicion = *suspicion;
    playout->reach = REACH;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        if (playout->styles[seat] != STYLE_SKILLED)
            memset(playout->suspicion.leanings[seat], 0, sizeof *suspicion->leanings);
    }
}

static Ending advance(Playout *playout, Move move)
{
    Board *board = &playout->board;
    Hand *hand = &playout->hands[board->turn];
    hand_remove(hand, move_tile(move));
    if (playout->insight && playout->styles[board->turn] == STYLE_SKILLED)
        suspicion_follow(&playout->suspicion, &playout->insight->tells, board, move);
    board_play(board, move);
    if (!hand->tiles)
        return ENDING_OUT;
    while (!(playout->hands[board->turn].tiles & board->fitting)) {
        if (board->stock_size > 0) {
            board_draw(board);
            hand_add(&playout->hands[board->turn], playout->stock[board->stock_size]);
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

static Outcome outcome_at(const Playout *playout, Ending ending)
{
    if (ending == ENDING_NONE || ending == ENDING_STOCK_EMPTY)
        return outcome_without_winner(ending);
    TileSet hands[MAX_SEATS];
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        hands[seat] = playout->hands[seat].tiles;
    return outcome_of(playout->rules, playout->board.seats, hands);
}

Move playout_move(Playout *playout)
{
    Seat seat = playout->board.turn;
    Skill skill = {playout->network, playout->insight, &playout->suspicion, playout->reach};
    return style_move(playout->styles[seat], &skill, &playout->board, &playout->hands[seat],
                      &playout->rng);
}

Outcome playout_step(Playout *playout, Move move)
{
    return outcome_at(playout, advance(playout, move));
}

Outcome playout_finish(const Playout *start, Move move)
{
    Playout playout = *start;
    Ending ending;
    while ((ending = advance(&playout, move)) == ENDING_NONE)
        move = playout_move(&playout);
    return outcome_at(&playout, ending);
}

#include "core/cpu/playout.h"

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

static Ending advance(Playout *playout, Move move)
{
    Board *board = &playout->board;
    Hand *hand = &playout->hands[board->turn];
    hand_remove(hand, move_tile(move));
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

Outcome playout_step(Playout *playout, Move move)
{
    return outcome_at(playout, advance(playout, move));
}

Outcome playout_finish(const Playout *start, Move move)
{
    Playout playout = *start;
    Ending ending;
    while ((ending = advance(&playout, move)) == ENDING_NONE) {
        Seat seat = playout.board.turn;
        move = style_move(playout.styles[seat], playout.network, &playout.board,
                          &playout.hands[seat], &playout.rng);
    }
    return outcome_at(&playout, ending);
}

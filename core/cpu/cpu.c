#include "core/cpu/cpu.h"

#include "core/cpu/board.h"
#include "core/cpu/sampler.h"

const char *const CPU_LEVEL_NAMES[CPU_LEVEL_COUNT] = {"easy", "normal", "expert"};

static Move heaviest(const Board *board, TileSet hand)
{
    Move moves[MAX_CHOICES] = {0};
    int count = board_moves(board, hand, moves);
    Move best = moves[0];
    for (int i = 1; i < count; i++) {
        if (moves[i].touching + moves[i].open > best.touching + best.open)
            best = moves[i];
    }
    return best;
}

static Outcome play_out(const Rules *rules, Board board, Deal deal, Move move)
{
    for (;;) {
        Seat seat = board.turn;
        deal.hands[seat] &= ~tileset_of(move_tile(move));
        board_play(&board, move);
        if (!deal.hands[seat])
            return outcome_of(rules, board.seats, deal.hands);
        while (!(deal.hands[board.turn] & board.fitting)) {
            if (board.stock_size > 0) {
                board_draw(&board);
                deal.hands[board.turn] |= tileset_of(deal.stock[board.stock_size]);
            } else if (rules_single_game(rules)) {
                return outcome_without_winner(ENDING_STOCK_EMPTY);
            } else if (board.unplayed.tiles & board.fitting) {
                board_pass(&board);
            } else {
                return outcome_of(rules, board.seats, deal.hands);
            }
        }
        move = heaviest(&board, deal.hands[board.turn]);
    }
}

Move cpu_choose(const SeatView *view, CpuLevel level, const CpuBudget *budget)
{
    Rng rng = {budget->seed};
    Board board = board_of(view);
    Move moves[MAX_CHOICES] = {0};
    int count = board_moves(&board, view->hand, moves);
    if (level == CPU_EASY || count == 1)
        return moves[rng_below(&rng, (uint32_t)count)];
    Sampler sampler;
    if (level == CPU_NORMAL || !sampler_init(&sampler, view))
        return heaviest(&board, view->hand);

    int64_t sums[MAX_CHOICES] = {0};
    Side side = rules_side_of(&view->rules, view->seat);
    int done = 0;
    do {
        Deal deal = sampler_deal(&sampler, &rng);
        for (int i = 0; i < count; i++) {
            Outcome outcome = play_out(&view->rules, board, deal, moves[i]);
            if (outcome.side != NO_SIDE)
                sums[i] += (outcome.side == side ? 1 : -1) * (outcome.points + 1);
        }
    } while (++done != budget->samples &&
             !(budget->out_of_time && budget->out_of_time(budget->clock)));
    int best = 0;
    for (int i = 1; i < count; i++)
        best = sums[i] > sums[best] ? i : best;
    return moves[best];
}

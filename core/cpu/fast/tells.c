#include "core/cpu/fast/tells.h"

/* Which of the move's three suits are the same, or whether it leads. */
static inline int shape_of(const Board *board, Move move, int kept)
{
    static const uint8_t SHAPES[8] = {0, 1, 2, [4] = 3, [7] = 4};
    if (board_is_empty(board))
        return TOLD_SHAPES - 1;
    return SHAPES[(move.open == move.touching) + 2 * (kept == move.touching) +
                  4 * (kept == move.open)];
}

static inline void describe_suit(TellRows *tell, const Board *board, int shape_rows, int role,
                                 int suit)
{
    unsigned own = board->turn;
    int block = shape_rows + role * TOLD_ROLE_ROWS;
    int *rows = &tell->circumstances[3 * role];
    Tile twin = tile_of(suit, suit);
    rows[0] = block + TOLD_FRIENDS + board->signs[own][suit] * SIGN_COUNT +
              board->signs[(own + 2) % MAX_SEATS][suit];
    rows[1] = block + TOLD_RIVALS + board->signs[(own + 1) % MAX_SEATS][suit] * SIGN_COUNT +
              board->signs[(own + 3) % MAX_SEATS][suit];
    rows[2] = block + TOLD_UNPLAYED + 2 * sum_suit(board->unplayed.sum, suit) +
              tileset_has(board->unplayed.tiles, twin);
    tell->groups[role] = SUIT_TILES[suit];
    tell->groups[SUIT_ROLES + role] = tileset_of(twin);
}

TellRows tells_rows(const Board *board, Move move)
{
    bool leads = board_is_empty(board);
    if (leads && move.touching < move.open)
        move = move_flipped(move);
    int kept = board_kept_end(board, move);
    int shape_rows = shape_of(board, move, kept) * TOLD_SHAPE_ROWS;
    int fitting = sum_suit(board->unplayed.sum, kept) +
                  (kept != move.touching) * sum_suit(board->unplayed.sum, move.touching);
    TellRows tell;
    tell.move = ((leads ? SUIT_COUNT : kept) * SUIT_COUNT + move.touching) * SUIT_COUNT + move.open;
    describe_suit(&tell, board, shape_rows, 0, move.open);
    describe_suit(&tell, board, shape_rows, 1, move.touching);
    describe_suit(&tell, board, shape_rows, 2, kept);
    tell.circumstances[TELL_CIRCUMSTANCES - 1] =
        shape_rows + TOLD_FREEDOM + (board->sizes[board->turn] - 1) * TOLD_FITTING_STEPS +
        (fitting < TOLD_FITTING_STEPS ? fitting : TOLD_FITTING_STEPS - 1);
    tell.groups[TELL_GROUPS - 2] = tileset_of(tile_of(kept, move.open));
    tell.groups[TELL_GROUPS - 1] = tileset_of(tile_of(kept, move.touching));
    return tell;
}

void tells_add(const Tells *tells, const Board *board, Move move, int16_t *restrict log_odds)
{
    TellRows tell = tells_rows(board, move);
    int16_t sums[TELL_GROUPS] = {0};
#pragma GCC unroll 16
    for (int i = 0; i < TELL_CIRCUMSTANCES; i++) {
        for (int group = 0; group < TELL_GROUPS; group++)
            sums[group] =
                (int16_t)(sums[group] + tells->of_circumstance[tell.circumstances[i]][group]);
    }
    for (int tile = 0; tile < TILE_COUNT; tile++)
        log_odds[tile] = (int16_t)(log_odds[tile] + tells->of_move[tell.move][tile]);
#pragma GCC unroll 8
    for (int group = 0; group < TELL_GROUPS; group++) {
#pragma GCC unroll 7
        for (int left = group < SUIT_ROLES ? SUIT_COUNT : 1; left > 0; left--) {
            Tile tile = tileset_pop(&tell.groups[group]);
            log_odds[tile] = (int16_t)(log_odds[tile] + sums[group]);
        }
    }
}

#include "core/cpu/fast/features.h"

/* The table as seen from the seat on turn. */
typedef struct {
    const Board *board;
    Hand unseen;
    Seat next;
    Seat previous;
    Seat partner; /* NO_SEAT in the draw game */
} Outlook;

static inline int capped(int count, int steps)
{
    return count < steps ? count : steps - 1;
}

static inline int place_of(const Outlook *outlook, const Hand *rest, Tile tile)
{
    return tileset_has(rest->tiles, tile) + 2 * tileset_has(outlook->unseen.tiles, tile);
}

static inline int suits_held(HandSum sum)
{
    const uint32_t ones = 0x1111111;
    uint32_t counts = (uint32_t)sum;
    return (int)(((counts | counts >> 1 | counts >> 2) & ones) * ones >> 24 & 0xf);
}

static inline int doubles_held(TileSet tiles)
{
    int count = 0;
    tiles &= DOUBLE_TILES;
    for (int i = 1; i < HELD_STEPS; i++, tiles &= tiles - 1)
        count += tiles != 0;
    return count;
}

static void describe_turn(uint16_t *rows, const Outlook *outlook)
{
    const Board *board = outlook->board;
    int own = capped(board->sizes[board->turn], SIZE_STEPS);
    int next = capped(board->sizes[outlook->next], SIZE_STEPS);
    int previous = capped(board->sizes[outlook->previous], SIZE_STEPS);
    int partner = outlook->partner == NO_SEAT ? 0 : board->sizes[outlook->partner];
    int mean_pips = sum_pips(outlook->unseen.sum) / sum_tiles(outlook->unseen.sum);
    rows[0] = (uint16_t)(ROWS_VARIANT + board->variant);
    rows[1] = (uint16_t)(ROWS_STOCK + board->seats % 2 * STOCK_STEPS + board->stock_size);
    rows[2] = (uint16_t)(ROWS_NEAR_SIZES + own * SIZE_STEPS + next);
    rows[3] = (uint16_t)(ROWS_FAR_SIZES + partner * SIZE_STEPS + previous);
    rows[4] = (uint16_t)(ROWS_UNSEEN_WEIGHT + mean_pips);
}

static inline void describe_suit(uint16_t *rows, const Outlook *outlook, const Hand *rest, int role,
                                 int suit)
{
    const Board *board = outlook->board;
    int block = ROWS_ROLES + role * ROLE_ROWS;
    int holding = capped(sum_suit(rest->sum, suit), HELD_STEPS) * UNSEEN_STEPS +
                  capped(sum_suit(outlook->unseen.sum, suit), UNSEEN_STEPS);
    int double_place = place_of(outlook, rest, tile_of(suit, suit));
    int rivals =
        board->signs[outlook->next][suit] * SIGN_COUNT + board->signs[outlook->previous][suit];
    int partner = outlook->partner == NO_SEAT ? SIGN_COUNT : board->signs[outlook->partner][suit];
    rows[0] = (uint16_t)(block + ROLE_HOLDING + holding * PLACES + double_place);
    rows[1] = (uint16_t)(block + ROLE_RIVALS + rivals);
    rows[2] =
        (uint16_t)(block + ROLE_FRIENDS + partner * SIGN_COUNT + board->signs[board->turn][suit]);
}

/* How many tiles of a hand bear one of two ends. */
static inline int fitting_count(const Hand *hand, int a, int b)
{
    int of_b = sum_suit(hand->sum, b) - tileset_has(hand->tiles, tile_of(a, b));
    return sum_suit(hand->sum, a) + (a == b ? 0 : of_b);
}

/* How many of the `unseen` tiles that fit could be this seat's. */
static inline int replies_of(const Outlook *outlook, Seat seat, TileSet fitting, int unseen)
{
    TileSet lacking = seat == NO_SEAT ? ALL_TILES : outlook->board->lacking[seat];
    TileSet ruled_out = outlook->unseen.tiles & fitting & lacking;
    return capped(unseen - (ruled_out ? tileset_count(ruled_out) : 0), REPLY_STEPS);
}

static void describe_move(uint16_t *rows, const Outlook *outlook, Hand rest, Move move)
{
    hand_remove(&rest, move_tile(move));
    int kept = board_kept_end(outlook->board, move);
    TileSet fitting = SUIT_TILES[kept] | SUIT_TILES[move.open];
    int held = capped(fitting_count(&rest, kept, move.open), HELD_STEPS);
    int unseen = fitting_count(&outlook->unseen, kept, move.open);
    int bridge = place_of(outlook, &rest, tile_of(kept, move.open));
    int shape = suits_held(rest.sum) * HELD_STEPS + doubles_held(rest.tiles);
    int fits = (bridge * HELD_STEPS + held) * UNSEEN_STEPS + capped(unseen, UNSEEN_STEPS);
    int replies = replies_of(outlook, outlook->next, fitting, unseen) * REPLY_STEPS +
                  replies_of(outlook, outlook->partner, fitting, unseen);
    int likeness = (kept == move.open) * 2 + (kept == move.touching);

    rows[0] = (uint16_t)(ROWS_TILE + move.touching * SUIT_COUNT + move.open);
    rows[1] = (uint16_t)(ROWS_KEPT_END + likeness * SUIT_COUNT + kept);
    rows[2] = (uint16_t)(ROWS_PIPS_LEFT + capped(sum_pips(rest.sum) / 2, PIP_STEPS));
    rows[3] = (uint16_t)(ROWS_SHAPE + shape);
    rows[4] = (uint16_t)(ROWS_FITS + fits);
    rows[5] = (uint16_t)(ROWS_REPLIES + replies);
    describe_suit(rows + 6, outlook, &rest, 0, move.open);
    describe_suit(rows + 9, outlook, &rest, 1, move.touching);
    describe_suit(rows + 12, outlook, &rest, 2, kept);
}

void fast_features_find(FastFeatures *features, const Board *board, const Hand *hand,
                        const MoveList *choices)
{
    Outlook outlook = {
        .board = board,
        .unseen = {board->unplayed.tiles & ~hand->tiles, board->unplayed.sum - hand->sum},
        .next = board_seat_after(board, board->turn),
        .previous = (board->turn == 0 ? board->seats : board->turn) - 1,
        .partner = board->seats == MAX_SEATS ? seat_partner(board->turn) : NO_SEAT,
    };
    describe_turn(features->of_turn, &outlook);
    for (int i = 0; i < choices->count; i++)
        describe_move(features->of_move[i], &outlook, *hand, choices->moves[i]);
}

/* What the whole table knows of a round, small enough to copy for every playout. */
#pragma once

#include "core/view.h"

/* Sums over a set of tiles, packed so that one addition updates them all: four bits for the tiles
 * of each suit, then a byte for the pips and a byte for the tiles. */
typedef uint64_t HandSum;

extern const HandSum TILE_SUMS[TILE_COUNT];

static inline int sum_suit(HandSum sum, int suit)
{
    return (int)(sum >> 4 * suit & 0xf);
}

static inline int sum_pips(HandSum sum)
{
    return (int)(sum >> 32 & 0xff);
}

static inline int sum_tiles(HandSum sum)
{
    return (int)(sum >> 40);
}

typedef struct {
    TileSet tiles;
    HandSum sum;
} Hand;

Hand hand_of(TileSet tiles);

static inline void hand_add(Hand *hand, Tile tile)
{
    hand->tiles |= tileset_of(tile);
    hand->sum += TILE_SUMS[tile];
}

static inline void hand_remove(Hand *hand, Tile tile)
{
    hand->tiles &= ~tileset_of(tile);
    hand->sum -= TILE_SUMS[tile];
}

/* What a seat has shown about a suit: what a good player remembers of the round. */
typedef enum {
    SIGN_NONE,
    SIGN_IGNORED, /* it was open, and they played on the other end */
    SIGN_COVERED,
    SIGN_OPENED,
    SIGN_PRESSED, /* opened more than once, or led */
    SIGN_LACKING, /* they passed or drew on it */
    SIGN_COUNT
} Sign;

/* The rule sets that call for different play. */
typedef enum {
    VARIANT_PLAYER_OPPONENTS, /* partnership, by its block and count rules */
    VARIANT_PLAYER_ALL,
    VARIANT_TEAM_OPPONENTS,
    VARIANT_TEAM_ALL,
    VARIANT_PLAYER_PIPLESS, /* partnership where only winning the round counts */
    VARIANT_TEAM_PIPLESS,
    VARIANT_DRAW_ENDS,
    VARIANT_DRAW_PLAY_ON,
    VARIANT_COUNT
} Variant;

typedef struct {
    Hand unplayed;
    TileSet fitting;            /* the tiles that bear an open end; all of them before the lead */
    TileSet lacking[MAX_SEATS]; /* what each seat has shown that it does not hold */
    uint8_t signs[MAX_SEATS][SUIT_COUNT];
    uint8_t sizes[MAX_SEATS];
    uint8_t ends[2];
    uint8_t seats;
    uint8_t turn;
    uint8_t stock_size;
    uint8_t variant;
} Board;

/* The board before the view's first turn, and after its last. */
Board board_at_start(const SeatView *view);
Board board_of(const SeatView *view);

/* Each is done by the seat on turn. */
void board_play(Board *board, Move move);
void board_pass(Board *board);
void board_draw(Board *board);

void board_follow(Board *board, const Turn *turn);

/* A draw hand can hold all seven tiles of one end and the other six of the other. */
enum { MAX_CHOICES = 2 * SUIT_COUNT };

typedef struct {
    Move moves[MAX_CHOICES];
    int count;
} Choices;

/* Each way to play one of a hand's tiles. */
void board_choices(const Board *board, TileSet tiles, Choices *choices);

/* Where a move that is among the choices is listed. A lead may be either way round. */
int board_index_of(const Board *board, const Choices *choices, Move move);

static inline bool board_is_empty(const Board *board)
{
    return board->unplayed.tiles == ALL_TILES;
}

static inline Seat board_seat_after(const Board *board, Seat seat)
{
    return seat + 1 == board->seats ? 0 : seat + 1;
}

/* The end that a move leaves as it was; for a lead, the tile's other half. */
static inline int board_kept_end(const Board *board, Move move)
{
    if (board_is_empty(board))
        return move.touching;
    return board->ends[0] + board->ends[1] - move.touching;
}

/* What the whole table knows of a round, small enough to copy for every rollout. */
#pragma once

#include "core/cpu/hand.h"
#include "core/view.h"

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

/* Each way to play one of a hand's tiles. */
void board_moves(const Board *board, TileSet tiles, MoveList *choices);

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

/* What a move in a partnership round tells of its player's hand, as learned from self-play: how it
 * changes the odds that they hold each tile. */
#pragma once

#include "core/cpu/fast/features.h"

enum {
    TELL_SCALE = 256, /* this much more doubles the odds */
    /* A move is known by its two numbers and the end that it keeps, or as a lead. */
    TELL_MOVES = (SUIT_COUNT + 1) * SUIT_COUNT * SUIT_COUNT,
};

/* The circumstances of a move bear on groups of tiles: each of its three suits, their doubles, and
 * the two tiles that join the kept end to the others. */
enum { TELL_GROUPS = 2 * SUIT_ROLES + 2, TELL_CIRCUMSTANCES = 3 * SUIT_ROLES + 1 };

/* Where each block of circumstances starts, within the rows of one shape of move. */
enum {
    TOLD_FRIENDS = 0,
    TOLD_RIVALS = TOLD_FRIENDS + SIGN_COUNT * SIGN_COUNT,
    TOLD_UNPLAYED = TOLD_RIVALS + SIGN_COUNT * SIGN_COUNT,
    TOLD_ROLE_ROWS = TOLD_UNPLAYED + 2 * (SUIT_COUNT + 1),
    TOLD_FREEDOM = SUIT_ROLES * TOLD_ROLE_ROWS,
    TOLD_FITTING_STEPS = 10,
    TOLD_SHAPE_ROWS = TOLD_FREEDOM + HAND_SIZE * TOLD_FITTING_STEPS,
    TOLD_SHAPES = 6,
    TOLD_ROWS = TOLD_SHAPES * TOLD_SHAPE_ROWS,
};

typedef struct {
    int16_t of_move[TELL_MOVES][TILE_COUNT];
    int16_t of_circumstance[TOLD_ROWS][TELL_GROUPS];
} Tells;

/* The rows that one move picks. */
typedef struct {
    int move;
    int circumstances[TELL_CIRCUMSTANCES];
    TileSet groups[TELL_GROUPS];
} TellRows;

/* The board is as it was before the move. */
TellRows tells_rows(const Board *board, Move move);

/* Adds what the move tells to its player's `log_odds`, of which there is one for each tile. */
void tells_add(const Tells *tells, const Board *board, Move move, int16_t *restrict log_odds);

/* What everyone at the table has seen happen in a round. */
#pragma once

#include "core/rules.h"
#include "core/tile.h"

typedef enum {
    TURN_PLAY,
    TURN_OPEN, /* the opening tile that the rules play for its holder */
    TURN_PASS,
    TURN_DRAW, /* one tile; which one is the drawer's secret */
} TurnKind;

typedef struct {
    TurnKind kind;
    Seat seat;
    Move move;     /* for TURN_PLAY and TURN_OPEN */
    bool stand_in; /* not chosen by a person who owned the seat */
    short points;  /* what its tile scored at once: a five, or the bonus for the passes after it */
} Turn;

/* At most three passes follow a tile; a game with a stock has fewer passes than it has draws to
 * add. */
enum { MAX_TURNS = TILE_COUNT * MAX_SEATS };

/* The stock tile that starts a draw game is nobody's turn: it is the line's oldest. */
typedef struct {
    Turn turns[MAX_TURNS];
    int count;
} History;

static inline bool turn_lays_tile(const Turn *turn)
{
    return turn->kind == TURN_PLAY || turn->kind == TURN_OPEN;
}

/* The seat that chose the latest move, or NO_SEAT. */
static inline Seat history_last_chooser(const History *history)
{
    for (int i = history->count - 1; i >= 0; i--) {
        if (history->turns[i].kind == TURN_PLAY)
            return history->turns[i].seat;
    }
    return NO_SEAT;
}

/* Where the move with so many chosen before it stands, or `count` if there is none yet. */
static inline int history_turn_of_choice(const History *history, int choice)
{
    int turn = 0;
    while (turn < history->count && (history->turns[turn].kind != TURN_PLAY || choice-- > 0))
        turn++;
    return turn;
}

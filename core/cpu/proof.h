/* Proves that a partnership round is won: in every deal that fits, whatever the other three do, and
 * with the player choosing from her own view alone. A void round is no win. */
#pragma once

#include "core/cpu/knowledge.h"

enum { PROVER_TABLE_BITS = 11 };

/* Working memory for one seat in one round, 16 KiB. Set `rules` and `steps_left`, and leave the
 * rest zero. */
typedef struct {
    const Rules *rules;
    int steps_left; /* once it is below zero, nothing more is proved */
    uint64_t table[1 << PROVER_TABLE_BITS];
} Prover;

/* False if it is not so, or if the steps have run out. */
bool proof_is_won(Prover *prover, const Knowledge *known);

/* Whether that is proved within a few milliseconds, after a legal move of the view's seat. It never
 * is in another game, where points in play can end a round, or before a tile is down. */
bool proof_is_sure(const SeatView *view, Move move);

/* Those of the view's moves for which it is. */
MoveList proof_sure_moves(const SeatView *view);

/* Proves that a partnership round is won: in every deal that fits, whatever the other three do, and
 * with the player choosing from her own view alone. A void round is no win. */
#pragma once

#include "core/cpu/knowledge.h"

enum { PROVER_TABLE_BITS = 12 };

/* Working memory for one seat in one round, 32 KiB. Set `rules` and `steps_left`, and leave the
 * rest zero. */
typedef struct {
    const Rules *rules;
    int steps_left; /* once it is below zero, nothing more is proved */
    uint64_t table[1 << PROVER_TABLE_BITS];
} Prover;

/* False if it is not so, or if the steps have run out. */
bool proof_is_won(Prover *prover, const Knowledge *known);

/* Those of the view's legal moves after which that is proved within a few milliseconds. There are
 * none in another game, or before a tile is down. */
MoveList proof_sure_moves(const SeatView *view);

/* Deals the hidden tiles of a partnership round as a Suspicion would have them: a deal comes up in
 * proportion to the product of its tiles' odds, and never against a pass. Few are then wasted on
 * hands that their owners would have played otherwise. */
#pragma once

#include "core/cpu/suspicion.h"

enum { HAND_SIZES = HAND_SIZE + 1 };

typedef struct {
    Seat seat;
    TileSet hand;
    TileSet unseen;
    int full; /* the index of `cuts` at which no tile has been given yet */
    /* By the room left in the three hands: how the lowest tile left is shared out, in 65536ths. */
    uint32_t cuts[HAND_SIZES * HAND_SIZES * HAND_SIZES][2];
} Suspects;

/* Some deal must agree with the board and with the seat's hand. */
void suspects_init(Suspects *suspects, const Suspicion *suspicion, const Board *board, Seat seat,
                   TileSet hand);

Deal suspects_deal(const Suspects *suspects, Rng *rng);

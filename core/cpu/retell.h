/* A playout knows nothing of points in play. Here it chooses the moves, and a Round counts them. */
#pragma once

#include "core/cpu/playout.h"

/* The round as it would end after this move, if the tiles hidden from the view were the playout's.
 * As with view_imagine(), its history begins at the move. */
void retell_playout(const SeatView *view, const Playout *start, Move move, Round *finished);

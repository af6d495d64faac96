/* Sure wins by trying every deal on the core's own rounds, with none of the code that proves them.
 */
#pragma once

#include <glib.h>

#include "core/round.h"

/* The position in each deal that fits the view of the seat on turn. Each array here is of Round,
 * and the caller frees it. */
GArray *every_deal(const Round *round);

/* Each of those after a move of the seat on turn. */
GArray *every_deal_after(const GArray *rounds, Move move);

/* Whether `seat`, who cannot tell them apart, wins them all whatever the other three do. */
bool every_deal_is_won(const GArray *rounds, Seat seat);

/* Whether the side of `seat` wins with open hands and perfect play. */
bool every_deal_wins_openly(const Round *round, Seat seat);

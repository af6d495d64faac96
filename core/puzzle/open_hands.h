/* Perfect play with every hand open, late in a partnership round under the default rules. Only who
 * wins counts, so this is simpler than core/cpu/solver.h, and needs no table. */
#pragma once

#include "core/cpu/knowledge.h"

typedef enum { VERDICT_LOST, VERDICT_VOID, VERDICT_WON } Verdict;

/* For the side of the knowing seat, if the hands are these. */
Verdict open_hands_verdict(const TileSet hands[MAX_SEATS], const Knowledge *known);

/* The same position, in the deal that fits the view of the seat on turn and is worst for its move.
 */
Round open_hands_worst_deal(const Round *round, Move move);

/* Plays on perfectly for every seat, until `seat` is to choose or the round is over. */
void open_hands_play_until(Round *round, Seat seat);

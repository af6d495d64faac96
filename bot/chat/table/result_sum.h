/* What a round scored, and what for. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

/* The sum, then each side's total. `round` is all zeroes if it cannot be replayed. */
void result_sum(Canvas *canvas, const RoundResult *result, const Round *round);

/* Who a finished match counts for, where that is not simply who sat at its end. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

/* Has the canvas's roster name those who were credited. It does nothing to any other match. */
void part_name_the_credited(Canvas *canvas);

/* After that: a line for each seat that more than one person played, or that changed hands. */
void part_shared_seats(Canvas *canvas);

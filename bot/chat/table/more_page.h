/* The page behind the table's More button. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_more(Canvas *canvas);
void render_this_match(Canvas *canvas);

/* Rules, Seats, and for a player Pause, Concede and End. */
void more_this_match_buttons(Canvas *canvas);

/* For someone who is not playing: a way to a seat. */
void more_seat_buttons(Canvas *canvas);

/* The page behind the table's More button. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_more(Canvas *canvas);
void render_this_match(Canvas *canvas);

/* For a player: to pause, concede or end the match. */
void more_match_buttons(Canvas *canvas);

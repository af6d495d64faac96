/* Playing a tile, by a tap or by typing. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

void handle_play(Request *request);
void handle_yield(Request *request);

void render_which_end(Canvas *canvas);

/* The table while a round is being played. It shows only what everyone knows. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

void handle_board(Request *request);

void render_table(Canvas *canvas);

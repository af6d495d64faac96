/* Another game, or another target, for a match at the real table. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

void render_fix_game(Canvas *canvas);
void handle_fix_game(Request *request);
void handle_fix_target(Request *request);

/* Other players for a match at the real table. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

void render_fix_players(Canvas *canvas);
void handle_fix_player(Request *request);

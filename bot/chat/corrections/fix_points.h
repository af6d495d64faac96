/* Other points, or another winner, for a match that was entered without its rounds. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

void render_fix_points(Canvas *canvas);

void handle_fix_points_side(Request *request);
void handle_fix_points_key(Request *request);
void handle_fix_points_save(Request *request);

/* Closing a lobby, or ending a match early. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

void handle_stop_page(Request *request);
void handle_stop(Request *request);

void render_stop(Canvas *canvas);

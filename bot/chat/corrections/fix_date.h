/* Another date for a match at the real table. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

void handle_date(Request *request);
void render_date(Canvas *canvas);

/* Giving a match that was played in person its date, from a calendar. */
#pragma once

#include "bot/chat/common/canvas.h"
#include "bot/chat/common/request.h"

void handle_date(Request *request);

void render_date(Canvas *canvas);

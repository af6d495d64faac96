/* Named seasons: beginning one, its standings, and ending it. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

/* /season, /season Ramadan, /season end, or the button that begins one. */
void handle_season(Request *request);
void handle_end_season(Request *request);

void render_seasons(Canvas *canvas);
void render_season(Canvas *canvas);
void render_end_season(Canvas *canvas);

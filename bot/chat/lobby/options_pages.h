/* What a lobby's players can choose before the deal. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_options(Canvas *canvas);
void render_game(Canvas *canvas);
void render_length(Canvas *canvas);
void render_robots(Canvas *canvas);

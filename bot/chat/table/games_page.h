/* The tables that one person sits at. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_games(Canvas *canvas);

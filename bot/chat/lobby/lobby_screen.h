/* The table before the deal. */
#pragma once

#include "bot/chat/common/canvas.h"

void render_lobby(Canvas *canvas);

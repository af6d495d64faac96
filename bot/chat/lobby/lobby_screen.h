/* The table before the deal. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_lobby(Canvas *canvas);

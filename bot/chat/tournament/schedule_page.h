/* Every match of a tournament, in order. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_schedule(Canvas *canvas);

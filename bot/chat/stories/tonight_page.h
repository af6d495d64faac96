/* The evening's results; or the last one's, if nothing has been played today. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_tonight(Canvas *canvas);

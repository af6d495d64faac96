/* The ladder: who plays best, whoever their partners were. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_ladder(Canvas *canvas);

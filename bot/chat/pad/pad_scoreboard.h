/* A pad's one message: choosing its players, the score with its keys, and the winner. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_pad(Canvas *canvas);

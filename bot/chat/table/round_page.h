/* The round so far: every move, and what each pass has told the table. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_round(Canvas *canvas);

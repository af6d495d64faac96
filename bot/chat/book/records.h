/* The best that any team has done. */
#pragma once

#include "bot/chat/common/canvas.h"

void render_records(Canvas *canvas);

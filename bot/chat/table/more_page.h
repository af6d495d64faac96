/* The page behind the table's More button. */
#pragma once

#include "bot/chat/common/canvas.h"

void render_more(Canvas *canvas);

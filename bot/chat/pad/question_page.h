/* The question about a typed line: what it means, or who one of its names is. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_pad_question(Canvas *canvas);

/* The first words that people read. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_welcome(Canvas *canvas);
void render_help(Canvas *canvas);

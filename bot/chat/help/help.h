/* The first words that people read. */
#pragma once

#include "bot/chat/common/canvas.h"

void render_welcome(Canvas *canvas);
void render_help(Canvas *canvas);

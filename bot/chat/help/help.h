/* The first words that people read. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_welcome(Canvas *canvas);
void render_help(Canvas *canvas);
void render_commands(Canvas *canvas);

/* Behind the welcome's More. */
void render_extras(Canvas *canvas);

/* The menus beside a pad: which of several, what else can be done, and whether to close it. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_pads(Canvas *canvas);
void render_pad_more(Canvas *canvas);
void render_pad_close(Canvas *canvas);

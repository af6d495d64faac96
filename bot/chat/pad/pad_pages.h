/* The menus beside a pad: which of several, what else can be done, and whether to close it. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_pads(Canvas *canvas);
void render_pad_more(Canvas *canvas);
void render_pad_close(Canvas *canvas);

/* Before it begins: in pairs or not, the game, and the target. */
void render_pad_options(Canvas *canvas);

/* For a tournament's match whose rounds nobody kept. */
void render_pad_result(Canvas *canvas);

/* For a round from the touch table that someone else has just written. */
void render_pad_twice(Canvas *canvas);

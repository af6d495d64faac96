/* The form for a past match: who played, the points, and the day. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_draft(Canvas *canvas);
void render_which_book(Canvas *canvas);

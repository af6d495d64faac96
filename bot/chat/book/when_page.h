/* Choosing the time that a page of the book is about. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

/* As the page's `step`, which otherwise counts the pages of tallies from Teams on. */
enum { WHEN_FOR_HISTORY = 4 };

void render_when(Canvas *canvas);

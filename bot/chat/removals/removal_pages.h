/* What is said of something that was ended or removed, and the list of such things. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_removal(Canvas *canvas);
void render_removals(Canvas *canvas);

/* Who sits where in a match, and the seats that can be lent or taken. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_seats(Canvas *canvas);

/* The one question about a chat's time zone, with the likeliest answers. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_which_zone(Canvas *canvas);

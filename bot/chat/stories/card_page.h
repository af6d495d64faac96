/* The picture of a season, a year, a month or a person, with a caption that says the same. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

/* It is posted as a message that stays, so that it can be forwarded. */
void handle_card(Request *request);

void render_card(Canvas *canvas);

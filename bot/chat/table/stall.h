/* A table that has waited long: since when, and what can be done about it. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

void handle_nudge(Request *request);

void stall_words(Canvas *canvas);
void stall_buttons(Canvas *canvas);

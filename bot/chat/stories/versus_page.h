/* One person against another, whoever their partners were. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

/* /vs Karim, or /vs Amina Karim. */
void handle_versus(Request *request);

void render_versus(Canvas *canvas);

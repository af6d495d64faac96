/* "How well did I play?", for her eyes alone. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

void grade_page_button(Canvas *canvas);

void handle_grade(Request *request);
void render_grade(Canvas *canvas);

/* Call it when a round has been graded. */
void grade_page_refresh(Bot *bot);

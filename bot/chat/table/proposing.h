/* Taking a tile back and conceding: asking, the question at the table, and the answer. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

void handle_undo(Request *request);
void handle_concede(Request *request);
void handle_answer(Request *request);

void render_concede(Canvas *canvas);

/* The open question, if there is one, and a row of buttons to answer it. */
void proposing_question(Canvas *canvas);
void proposing_buttons(Canvas *canvas);

/* For a viewer who can take a tile back. */
void proposing_take_back_button(Canvas *canvas);

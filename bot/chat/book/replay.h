/* A finished round, move by move, with open hands. */
#pragma once

#include "bot/chat/common/canvas.h"
#include "bot/chat/common/request.h"

void handle_replay_page(Request *request);
void handle_step(Request *request);

void render_replay(Canvas *canvas);

/* The buttons under a round's result. */
void replay_buttons(Canvas *canvas, int round_number);

/* A finished round, move by move, with open hands. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

void handle_replay_page(Request *request);
void handle_step(Request *request);

void render_replay(Canvas *canvas);

/* "Move 3 of 20", or for move 0 "The start". */
void replay_say_move(Canvas *canvas, int move, int last);

/* The buttons under a round's result. */
void replay_buttons(Canvas *canvas, int round_number);

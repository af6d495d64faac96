/* Matches played with real tiles: into the book, and out again. */
#pragma once

#include "bot/chat/common/canvas.h"
#include "bot/chat/common/request.h"

void handle_save(Request *request);
void handle_take_out(Request *request);

void render_entry(Canvas *canvas);
void render_take_out(Canvas *canvas);

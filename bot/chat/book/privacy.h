/* What is kept about people, and having it erased. */
#pragma once

#include "bot/chat/common/canvas.h"
#include "bot/chat/common/request.h"

void handle_forget_me(Request *request);
void handle_erase_book(Request *request);

void render_privacy(Canvas *canvas);
void render_forget_me(Canvas *canvas);
void render_erase_book(Canvas *canvas);

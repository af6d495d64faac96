/* What is kept about people, and having it erased. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"
#include "storage/erasure_log.h"

void handle_forget_me(Request *request);
void handle_erase_book(Request *request);

void render_privacy(Canvas *canvas);
void render_forget_me(Canvas *canvas);
void render_erase_book(Canvas *canvas);

/* For a restored backup. False if it knew of the erasure, or does not have what was erased. */
bool privacy_erase_again(Bot *bot, const Erasure *erasure);

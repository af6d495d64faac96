/* A pad's one message: choosing its players, the score with its keys, and the winner. */
#pragma once

#include "bot/chat/common/screens/canvas.h"
#include "storage/book/pads.h"

void render_pad(Canvas *canvas);

/* Its words before it has begun, and once it is won. */
void pad_ask_who_plays(Canvas *canvas, const Pad *pad);
void pad_say_winner(Canvas *canvas, const Pad *pad, const Entry *entry);

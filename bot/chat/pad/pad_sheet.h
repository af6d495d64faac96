/* A pad's one message: choosing its players, the score with its keys, and the winner. */
#pragma once

#include "bot/chat/common/canvas.h"
#include "storage/pads.h"

void render_pad(Canvas *canvas);
void render_pad_close(Canvas *canvas);

/* "🔴 Amina & Lina", and the same with the round's points. */
Phrase pad_side_name(Audience audience, const Pad *pad, Side side);
Phrase pad_round_in_words(Audience audience, const Pad *pad, PadRound round);

/* A line for each side with its colour and score, and for each of the latest rounds. */
void pad_write_out(Canvas *canvas, const Pad *pad, const GArray *rounds);

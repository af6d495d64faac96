/* A pad in people's words. */
#pragma once

#include "bot/book/pad.h"
#include "bot/chat/common/screens/canvas.h"
#include "bot/chat/common/words/labels.h"

Phrase pad_team(Audience audience, const Pad *pad, Side side);

/* "🔴 Amina & Lina", and the same with the round's points. */
Phrase pad_side_name(Audience audience, const Pad *pad, Side side);
Phrase pad_round_in_words(Audience audience, const Pad *pad, PadRound round);

/* "🔴 Amina", short enough for half a row of buttons. */
Phrase pad_side_label(Audience audience, PersonId first, Side side);

/* "to 100" */
Phrase pad_length_in_words(const Pad *pad, const Language *language);

/* Why a change was refused. */
const char *pad_refusal(PadChange change, const Language *language);

/* A line for each side with its colour and score, and for each of these rounds. */
void pad_write_sides(Canvas *canvas, const Pad *pad, const GArray *rounds);
void pad_write_rounds(Canvas *canvas, const Pad *pad, const GArray *rounds, guint first, guint end);

/* The sides, then the latest rounds. */
enum { PAD_ROUNDS_LISTED = 12 };
void pad_write_out(Canvas *canvas, const Pad *pad, const GArray *rounds);

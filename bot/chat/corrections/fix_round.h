/* A pad's rounds, all of them, and correcting any one. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"
#include "storage/book/pads.h"

void render_rounds(Canvas *canvas);
void render_fix_round(Canvas *canvas);

void handle_fix_round_side(Request *request);
void handle_fix_round_key(Request *request);
void handle_fix_round_save(Request *request);
void handle_fix_round_void(Request *request);
void handle_fix_round_remove(Request *request);

/* Puts it in place of the round that has its id, if the sender may, and tells the group. */
void fix_round_write(Request *request, PadId id, PadRound round);

/* Keeping the score on a pad that has begun. */
#pragma once

#include "bot/chat/common/request.h"
#include "storage/book/pads.h"

void handle_pad_side(Request *request);
void handle_pad_digit(Request *request);
void handle_pad_delete(Request *request);
void handle_pad_add(Request *request);
void handle_pad_round(Request *request);
void handle_pad_void(Request *request);
void handle_pad_undo(Request *request);
void handle_pad_close(Request *request);

/* Each of these shows the pad, or tells the sender why not. */
void scoring_add_round(Request *request, Pad *pad, PadRound round);
void scoring_undo(Request *request, PadId id);

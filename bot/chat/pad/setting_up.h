/* Choosing a pad's players and its target, by taps. */
#pragma once

#include "bot/chat/common/request.h"
#include "storage/pads.h"

void handle_pad_pick(Request *request);
void handle_pad_names(Request *request);
void handle_pad_book(Request *request);
void handle_pad_pairs(Request *request);
void handle_pad_target(Request *request);
void handle_pad_begin(Request *request);

/* For pairs, with the group's usual way of counting. It is not saved. */
Pad setting_up_new(const Request *request);

/* That of the game that the group last chose. */
Book setting_up_usual_book(const Request *request);

/* Adds a player and shows the pad, or tells the sender why not. */
void setting_up_add(Request *request, Pad *pad, PersonId player);

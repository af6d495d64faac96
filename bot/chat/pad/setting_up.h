/* Choosing a pad's players and its target, by taps. */
#pragma once

#include "bot/chat/common/request.h"
#include "storage/book/pads.h"

void handle_pad_pick(Request *request);
void handle_pad_names(Request *request);
void handle_pad_book(Request *request);
void handle_pad_pairs(Request *request);
void handle_pad_target(Request *request);
void handle_pad_begin(Request *request);
void handle_pad_me(Request *request);
void handle_pad_another(Request *request);

/* For pairs, in the family's usual game. It is not saved. */
Pad setting_up_new(const Request *request);
Book setting_up_usual_book(Db *db, ChatId chat, bool in_pairs);

/* Adds a player and shows the pad, or tells the sender why not. */
void setting_up_add(Request *request, Pad *pad, PersonId player, const char *typed);

/* For a group that was met under its new id before the news of it: whoever found no pad there and
 * opened one, meant the one that it had. */
void setting_up_drop_doubles(Bot *bot, ChatId kept, ChatId other);

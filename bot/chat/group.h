/* What happens to a chat as a whole: the bot comes and goes, members leave, its id changes. */
#pragma once

#include "bot/chat/common/request.h"

/* A welcome; or, if the bot has been here before, the tables that were open. */
void group_greet(Request *request);

/* These take Telegram's ids, and ignore chats and people that are not known. */
void group_note_message(Bot *bot, const Event *event);
void group_note_new_rights(Bot *bot, int64_t chat_id);
void group_hide_pin_message(Bot *bot, const Event *event);
void group_lose(Bot *bot, int64_t chat_id);
void group_lose_member(Bot *bot, int64_t chat_id, int64_t user_id);
void group_note_arrivals(Bot *bot, const Event *event);

/* Safe to repeat, and to call after the new id has already been seen. */
void group_move(Bot *bot, int64_t old_id, int64_t new_id);

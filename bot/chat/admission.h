/* Who may use the bot. */
#pragma once

#include "bot/chat/request.h"

/* Finds or records the request's chat and sender. False if they are strangers, or have used up
 * their allowance; they have then been told, as far as that is due. */
bool admission_enter(Request *request);

/* Whether allowed_chats names this chat, or is empty. */
bool admission_lists(const Config *config, const Chat *chat);

/* Notes that the person is paying attention to this chat. */
void admission_note_activity(Bot *bot, ChatId chat, PersonId person);

/* A chat as it is before anyone has chosen anything. It is not saved. */
Chat admission_new_chat(int64_t telegram_id);

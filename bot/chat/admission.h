/* Who a request is from, and where. */
#pragma once

#include "bot/chat/common/request.h"

/* Finds or records the request's chat and sender. False if they are strangers, or have used up
 * their allowance; they have then been told, as far as that is due. */
bool admission_enter(Request *request);

/* Notes that the person is paying attention to this chat. */
void admission_note_activity(Bot *bot, ChatId chat, PersonId person);

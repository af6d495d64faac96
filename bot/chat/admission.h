/* Who may use the bot. */
#pragma once

#include "bot/chat/common/request.h"

/* Finds or records the request's chat and sender. False if they are strangers, or have used up
 * their allowance; they have then been told, as far as that is due. */
bool admission_enter(Request *request);

/* Whether they are present in a group that is allowed. */
bool admission_is_in_family(Bot *bot, PersonId person);

/* Notes that the person is paying attention to this chat. */
void admission_note_activity(Bot *bot, ChatId chat, PersonId person);

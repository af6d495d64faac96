/* Asking for a seat, or to leave one, in the lobby and during a match. */
#pragma once

#include "bot/chat/common/request.h"

void handle_join(Request *request);
void handle_sit(Request *request);
void handle_to_cpu(Request *request);
void handle_leave(Request *request);
void handle_offer(Request *request);

/* Frees each seat that the person has in this chat's open games. */
void seats_free_all(Bot *bot, ChatId chat, PersonId person);

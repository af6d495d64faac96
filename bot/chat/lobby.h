/* Opening a table, choosing its rules, and dealing. */
#pragma once

#include "bot/chat/request.h"

void lobby_new(Request *request);
void lobby_rematch(Request *request);
void lobby_choose_rules(Request *request);
void lobby_choose_target(Request *request);
void lobby_choose_level(Request *request);
void lobby_deal(Request *request);

/* The rules that a new table in this chat starts with. */
Rules lobby_usual_rules(const Chat *chat);

/* Opening a table, choosing its rules, and dealing. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

void handle_new(Request *request);
void handle_another(Request *request);
void handle_rule(Request *request);
void handle_target(Request *request);
void handle_level(Request *request);
void handle_robots(Request *request);
void handle_deal(Request *request);

void render_another(Canvas *canvas);

/* Whether one more table may be opened there. If not, the sender has been told. */
bool opening_has_room(Request *request, ChatId chat, int64_t topic);

/* Opening a table, choosing its rules, and dealing. */
#pragma once

#include "bot/chat/common/request.h"

void handle_new(Request *request);
void handle_rematch(Request *request);
void handle_rule(Request *request);
void handle_target(Request *request);
void handle_level(Request *request);
void handle_deal(Request *request);

/* The table that follows another: Rematch, Mix the teams, Next match, and one for those waiting. */
#pragma once

#include "bot/chat/common/request.h"

void handle_rematch(Request *request);
void handle_mix(Request *request);
void handle_next_match(Request *request);
void handle_own_table(Request *request);

/* A name or a period after /score, /history or /me. */
#pragma once

#include "bot/chat/common/request.h"

void handle_score(Request *request);
void handle_history(Request *request);
void handle_me(Request *request);

/* Asking for a seat, or to leave one, in the lobby and during a match. */
#pragma once

#include "bot/chat/common/request.h"

void handle_join(Request *request);
void handle_sit(Request *request);
void handle_to_cpu(Request *request);
void handle_leave(Request *request);
void handle_offer(Request *request);

/* Pausing a match, and going on. */
#pragma once

#include "bot/chat/common/request.h"

void handle_pause(Request *request);
void handle_resume(Request *request);

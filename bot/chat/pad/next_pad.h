/* What follows a match at the real table. */
#pragma once

#include "bot/chat/common/request.h"

void handle_pad_again(Request *request);
void handle_pad_stay(Request *request);
void handle_pad_mix(Request *request);

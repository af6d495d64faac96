/* /pad: opening a pad, or keeping it, by typing. */
#pragma once

#include "bot/chat/common/request.h"

void handle_pad(Request *request);

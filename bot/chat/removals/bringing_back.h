/* Bringing back what was ended or removed. */
#pragma once

#include "bot/chat/common/request.h"

void handle_bring_back(Request *request);

/* Which game a button or a command is about. */
#pragma once

#include "bot/chat/common/request.h"

/* A button's may be any chat's. 0 if there is none. */
GameId which_game(const Request *request);

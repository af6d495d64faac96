/* What is said to those whom the bot does not serve, and the little that is kept of them. */
#pragma once

#include "bot/chat/common/request.h"

/* False unless the request's chat is served, and its sender has not left it. They have then been
 * told, as far as that is due; or the request is to come again. `*group` is set to a group in which
 * Telegram has just found them. */
bool strangers_pass(Request *request, ChatId *group);

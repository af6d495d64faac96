/* From an event to the function that deals with it. */
#pragma once

#include "bot/chat/common/input/event.h"
#include "bot/host/bot.h"

Reply dispatch_event(Bot *bot, const Event *event);

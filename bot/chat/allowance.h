/* How fast one person may send commands and taps, over all chats. Moves are free. */
#pragma once

#include "bot/chat/common/request.h"

/* False if the sender has used theirs up; they have then been told, as far as that is due. */
bool allowance_admits(Request *request);

/* Counts a request that has been dealt with. */
void allowance_charge(const Request *request);

/* What only a group's admins may do, and telling the group of it. */
#pragma once

#include "bot/chat/request.h"

/* True for an admin, and in a private chat. Otherwise change nothing: either the sender has been
 * told `refusal`, or the tap will come again once Telegram has said who they are. */
bool authority_granted(Request *request, const char *refusal);

/* Like request_announce(), but never dropped as part of a flood: the group must see each change to
 * its book. */
void authority_announce(Request *request, const char *text, const char *label, Action action);

/* What each outcome of a send means for its post and its chat. */
#pragma once

#include "bot/chat/outbox.h"
#include "bot/telegram/response.h"

/* Between a panel's refreshes. What a tap asks for is spared this much of any rest. */
#define PANEL_REST SECONDS(1)

/* Records the outcome. It changes nothing but the database, so it can be repeated if the
 * transaction fails. */
void policy_apply(Bot *bot, const Delivery *delivery, const Response *response);

/* Whether the reply to a panel's opening shows that its receiver alone can see it. */
bool policy_panel_is_private(const Delivery *delivery, const Response *response);

/* What each outcome of a send means for its post and its chat. */
#pragma once

#include "bot/chat/outbox.h"
#include "bot/telegram/response.h"

/* Records the outcome. It changes nothing but the database, so it can be repeated if the
 * transaction fails. */
void policy_apply(Bot *bot, const Delivery *delivery, const Response *response);

/* Whether the reply to a panel's opening shows that its receiver alone can see it. */
bool policy_panel_is_private(const Delivery *delivery, const Response *response);

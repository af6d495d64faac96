/* What the daemon's log tells the host about who is let in. */
#pragma once

#include "bot/host/bot.h"

/* Once Telegram has given the bot's name, which it stores for `dominobot status`. After an upgrade,
 * it lists the chats that were kept and those that were not. */
void access_report_at_start(Bot *bot);

/* The link, if no group is let in. */
void access_report_link(const Bot *bot);

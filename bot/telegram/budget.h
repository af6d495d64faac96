/* How many messages a chat may be sent, and how its table, its pages and its panels share them. */
#pragma once

#include "bot/chat/common/posting/throttle.h"

extern const Throttle BUDGET_THROTTLE;

/* When this post may be sent, as far as its chat goes. */
Instant budget_ready_at(Bot *bot, const Chat *chat, const Post *post);

/* Counts one call for the post against its chat, and saves that. */
void budget_spend(Bot *bot, const Post *post);

/* Whether panels take from a group's budget. Telegram does not say, so they are taken to be free
 * until a 429 that only they can explain. */
bool budget_counts_panels(Bot *bot);
void budget_note_flood(Bot *bot, const Chat *chat);

/* No wait is this long, unless the clock has been set back. */
#define LONGEST_WAIT DAYS(2)

/* For Bot.is_short_of_messages. */
bool budget_is_short(Bot *bot, ChatId id);

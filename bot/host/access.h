/* Whom the bot serves, and who its host is. */
#pragma once

#include "bot/host/bot.h"
#include "storage/people.h"

/* The host's Telegram id, or 0 while nobody has opened a link. */
int64_t access_host(const Bot *bot);

/* Whether the chat is let in by the host or by allowed_chats. */
bool access_allows(const Bot *bot, const Chat *chat);

/* The same, or the private chat of the host or of someone in a group that is let in. */
bool access_serves(const Bot *bot, const Chat *chat);

/* The ChatId of each group that is let in by name, and so not by `everyone`. The caller frees it.
 */
GArray *access_groups(const Bot *bot);

/* Whether it is still waiting for its first group. `bot->db` is NULL if there is none yet. */
bool access_is_unclaimed(const Bot *bot);

/* Whether the chats that are served have max_open_tables open. */
bool access_is_full(const Bot *bot);

/* For someone who is taken to be in a group: whether they still are. Telegram is asked, unless that
 * has been shown so lately that a departure would have been heard of. */
Membership access_confirm(const Bot *bot, const Chat *group, const Person *person);

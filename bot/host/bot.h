/* What the match and the conversation work with. A front end sets `now`, and makes each call
 * within a transaction that it commits before it says anything. */
#pragma once

#include "bot/host/config.h"
#include "bot/host/workers.h"
#include "core/random.h"
#include "storage/chats.h"

typedef struct {
    Db *db;
    const Config *config;
    Instant now;
    RandomSource random;  /* for deals, keys and the robots' seeds */
    const char *username; /* NULL away from Telegram */
    Workers *thinkers;    /* for robots' moves alone */
    Workers *reviewers;   /* for reviews alone */
    Instant stuck_at;     /* when something that was due could neither be done nor put off */
    Instant pruned_at;
} Bot;

static inline bool bot_allows(const Bot *bot, const Chat *chat)
{
    return config_allows_chat(bot->config, chat->telegram_id, chat->former_id);
}

/* Gives Telegram the bot's commands and descriptions in each language, when they have changed. */
#pragma once

#include "bot/host/bot.h"
#include "bot/telegram/api.h"

/* All zeroes has nothing to do. */
typedef struct {
    GArray *calls; /* those of Call that are still to succeed */
    int64_t digest;
    PendingCall pending;
    bool under_way;
    int failures;
    Instant retry_at; /* in ticks */
} BotProfile;

void bot_profile_begin(BotProfile *profile, Db *db, const char *web_url);

/* Deals with a call that has ended, and starts the next. They go one at a time, since a burst of
 * them can draw a long flood wait. */
void bot_profile_step(BotProfile *profile, Api *api, Db *db);

/* How long it is until bot_profile_step() has more to do, if no call ends before; or NEVER. */
Instant bot_profile_rest(const BotProfile *profile);

void bot_profile_clear(BotProfile *profile);

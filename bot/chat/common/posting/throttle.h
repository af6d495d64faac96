/* What the conversation may ask about a front end's limits on messages. */
#pragma once

#include "bot/host/bot.h"
#include "storage/posts.h"

struct Throttle {
    /* When this post may be sent, as far as its chat goes. */
    Instant (*ready_at)(Bot *bot, const Chat *chat, const Post *post);

    /* Whether panels count against a group's limit. */
    bool (*counts_panels)(Bot *bot);

    /* Whether a panel for a hand would open at once, and keep up, without holding up any table. */
    bool (*has_room_for_hand)(Bot *bot, const Chat *chat);
};

static inline Instant throttle_ready_at(Bot *bot, const Chat *chat, const Post *post)
{
    return bot->throttle ? bot->throttle->ready_at(bot, chat, post) : bot->now;
}

static inline bool throttle_counts_panels(Bot *bot)
{
    return bot->throttle && bot->throttle->counts_panels(bot);
}

static inline bool throttle_has_room_for_hand(Bot *bot, const Chat *chat)
{
    return !bot->throttle || bot->throttle->has_room_for_hand(bot, chat);
}

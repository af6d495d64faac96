#include "bot/telegram/budget.h"

#include "bot/host/runtime/rate.h"
#include "storage/daemon_state.h"
#include "storage/post_queue.h"

enum {
    PRIVATE_BURST = 4,
    GROUP_SHARE_AS_BURST = 5,
    INTERVALS_FOR_EACH_REPLY = 4,
    SPARE_FOR_TABLE = 1,
    SPARE_FOR_TURN_HANDS = 2,
};

/* The server may change, but finding out costs a table up to a minute. */
#define BELIEVE_PANELS_COUNT_FOR DAYS(30)

#define FALLEN_BEHIND SECONDS(3)

/* A fifth of a group's budget may go at once and the rest is spread evenly, so the table never
 * stands still for long. Any minute then holds at most the whole budget, even with one message
 * that a crash kept from being counted. */
static Rate rate_of(const Config *config, const Chat *chat)
{
    if (chat->is_private)
        return (Rate){SECONDS(1), PRIVATE_BURST};
    int budget = config->group_messages_per_minute;
    int burst = MAX(budget / GROUP_SHARE_AS_BURST, 1);
    return (Rate){MINUTES(1) / MAX(budget - burst, 1) + 1, burst};
}

static bool is_free(const Post *post)
{
    return post_is_chore(post) && post->kind != POST_STRIP;
}

/* Replies and pages go ahead of a busy table, but in the long run take only a quarter from it. */
static Rate rate_of_replies(Rate rate)
{
    return (Rate){rate.interval * INTERVALS_FOR_EACH_REPLY, rate.burst};
}

static Instant with_spare(Rate rate, Instant full_at, int spare, Instant now)
{
    return rate_ready_at(rate, full_at, MIN(spare, rate.burst - 1), now);
}

bool budget_counts_panels(Bot *bot)
{
    Instant seen_at = daemon_state_load(bot->db).panels_counted_at;
    return seen_at && bot->now - seen_at < BELIEVE_PANELS_COUNT_FOR;
}

static Instant reply_ready_at(Bot *bot, Rate rate, const Chat *chat)
{
    Instant now = bot->now;
    Instant next_slot = with_spare(rate, chat->budget_at, 0, now);
    Instant its_share = with_spare(rate_of_replies(rate), chat->replies_at, 0, now);
    /* A table that has given way twice goes first. */
    if (post_queue_table_waits(bot->db, chat->id, now - 2 * rate.interval, now))
        next_slot = MAX(next_slot, now) + SECONDS(1) / 10;
    return MIN(MAX(next_slot, its_share), with_spare(rate, chat->budget_at, SPARE_FOR_TABLE, now));
}

static Instant panel_ready_at(Bot *bot, Rate rate, const Chat *chat, Urgency urgency)
{
    if (urgency > URGENCY_TURN_HAND)
        return with_spare(rate, chat->traffic_at, SPARE_FOR_TURN_HANDS, bot->now);
    if (!budget_counts_panels(bot))
        return bot->now;
    return urgency == URGENCY_ASKED ? reply_ready_at(bot, rate, chat)
                                    : with_spare(rate, chat->budget_at, SPARE_FOR_TABLE, bot->now);
}

Instant budget_ready_at(Bot *bot, const Chat *chat, const Post *post)
{
    Instant held_until = chat->hold_until > bot->now + LONGEST_WAIT ? bot->now : chat->hold_until;
    if (!bot->config->pacing || is_free(post))
        return held_until;
    Rate rate = rate_of(bot->config, chat);
    Instant ready;
    if (post->kind == POST_PANEL)
        ready = panel_ready_at(bot, rate, chat, post->urgency);
    else if (post_is_reply(post))
        ready = reply_ready_at(bot, rate, chat);
    else
        ready = with_spare(rate, chat->budget_at, post->kind == POST_STRIP ? SPARE_FOR_TABLE : 0,
                           bot->now);
    return MAX(ready, held_until);
}

static bool has_room_for_hand(Bot *bot, const Chat *chat)
{
    Post refresh = {.kind = POST_PANEL, .urgency = URGENCY_TURN_HAND};
    return budget_ready_at(bot, chat, &refresh) <= bot->now &&
           post_queue_next_due(bot->db, URGENCY_TURN_HAND, 0) > bot->now - FALLEN_BEHIND;
}

const Throttle BUDGET_THROTTLE = {budget_ready_at, budget_counts_panels, has_room_for_hand};

void budget_spend(Bot *bot, const Post *post)
{
    Chat chat;
    Instant now = bot->now;
    if (!bot->config->pacing || is_free(post) || !chats_load(bot->db, post->chat, &chat))
        return;
    Rate rate = rate_of(bot->config, &chat);
    if (post->kind != POST_PANEL || budget_counts_panels(bot)) {
        if (post->urgency == URGENCY_ASKED &&
            with_spare(rate, chat.budget_at, SPARE_FOR_TABLE, now) > now)
            rate_spend(rate_of_replies(rate), &chat.replies_at, now);
        rate_spend(rate, &chat.budget_at, now);
    }
    rate_spend(rate, &chat.traffic_at, now);
    /* A wait that is over must not come back if the clock is set back. */
    if (chat.hold_until <= now)
        chat.hold_until = 0;
    chats_save(bot->db, &chat);
}

void budget_note_flood(Bot *bot, const Chat *chat)
{
    Rate rate = rate_of(bot->config, chat);
    if (chat->is_private || chat->traffic_at <= chat->budget_at + rate.interval ||
        with_spare(rate, chat->traffic_at, 0, bot->now) <= bot->now)
        return;
    if (!budget_counts_panels(bot))
        log_info("Telegram counts panels in a group's limit, so they now wait for room");
    DaemonState state = daemon_state_load(bot->db);
    state.panels_counted_at = bot->now;
    daemon_state_save(bot->db, &state);
}

bool budget_is_short(Bot *bot, ChatId id)
{
    Chat chat;
    return bot->config->pacing && chats_load(bot->db, id, &chat) &&
           with_spare(rate_of(bot->config, &chat), chat.budget_at, 1, bot->now) > bot->now;
}

#include "bot/telegram/pacer.h"

#include "bot/rate.h"
#include "storage/post_queue.h"

enum { PRIVATE_BURST = 4, GROUP_SHARE_AS_BURST = 5 };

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

Instant pacer_post_ready_at(const Config *config, const Chat *chat, const Post *post, Instant now)
{
    if (post->kind == POST_PANEL)
        return MAX(chat->hold_until, post->rest_until);
    if (!config->pacing || post->kind == POST_DELETE)
        return chat->hold_until;
    Rate rate = rate_of(config, chat);
    Instant ready = rate_ready_at(rate, chat->budget_at, 0, now);
    /* Replies and menus leave one message in hand for the table, unless they have waited long. */
    if (post_is_aside(post) && rate.burst > 1) {
        Instant with_spare = rate_ready_at(rate, chat->budget_at, 1, now);
        ready = MAX(ready, MIN(with_spare, post->queued_at + POST_PATIENCE));
    }
    return MAX(ready, chat->hold_until);
}

void pacer_spend(const Config *config, Chat *chat, Instant now)
{
    if (config->pacing)
        rate_spend(rate_of(config, chat), &chat->budget_at, now);
}

Instant pacer_panel_rest(const Config *config)
{
    return config->pacing ? SECONDS(1) : 0;
}

/* The clock counts whole milliseconds, so one more makes sure of a full second. */
#define WINDOW (SECONDS(1) + 1)

void window_note(Window *window, const Config *config, Instant now)
{
    if (!config->pacing)
        return;
    if (!window->ended)
        window->ended = g_array_new(false, false, sizeof(Instant));
    g_array_append_val(window->ended, now);
}

Instant window_ready_at(Window *window, const Config *config, int under_way, Instant now)
{
    GArray *ended = window->ended;
    while (ended && ended->len && ABS(now - g_array_index(ended, Instant, 0)) >= WINDOW)
        g_array_remove_index(ended, 0);
    int recent = ended ? (int)ended->len : 0;
    if (!config->pacing || recent + under_way < config->messages_per_second)
        return now;
    return recent ? g_array_index(ended, Instant, 0) + WINDOW : NEVER;
}

void window_clear(Window *window)
{
    g_clear_pointer(&window->ended, g_array_unref);
}

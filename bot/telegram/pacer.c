#include "bot/telegram/pacer.h"

#include "bot/host/rate.h"
#include "bot/telegram/response.h"
#include "storage/post_queue.h"

enum { PRIVATE_BURST = 4, GROUP_SHARE_AS_BURST = 5, INTERVALS_FOR_EACH_ASIDE = 4 };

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

/* No wait is this long, unless the clock has been set back. */
static Instant believable(Instant until, Instant now)
{
    return until > now + LONGEST_FLOOD_WAIT ? now : until;
}

Instant pacer_rests_until(const Post *post, Instant now)
{
    return believable(post->rest_until, now);
}

/* Time is cut into intervals, which each bring one message. Every fourth is for replies and menus.
 */
static Instant turn_of_asides(Rate rate, Instant from)
{
    Instant period = INTERVALS_FOR_EACH_ASIDE * rate.interval;
    return from % period < rate.interval ? from : from - from % period + period;
}

Instant pacer_post_ready_at(const Config *config, const Chat *chat, const Post *post, Instant now)
{
    Instant held_until = believable(chat->hold_until, now);
    if (!config->pacing || post->kind == POST_PANEL || post->kind == POST_DELETE)
        return held_until;
    Rate rate = rate_of(config, chat);
    Instant ready = rate_ready_at(rate, chat->budget_at, 0, now);
    /* Replies and menus leave one message in hand for the table, unless they have waited long and
     * it is their turn. So no flood of them takes more than a quarter from a busy table. */
    if (post_is_aside(post) && rate.burst > 1) {
        Instant with_spare = rate_ready_at(rate, chat->budget_at, 1, now);
        Instant overdue = MAX(MAX(ready, now), post->queued_at + POST_PATIENCE);
        ready = MIN(with_spare, turn_of_asides(rate, overdue));
    }
    return MAX(ready, held_until);
}

void pacer_spend(const Config *config, Chat *chat, Instant now)
{
    /* A wait that is over must not come back if the clock is set back. */
    if (chat->hold_until <= now)
        chat->hold_until = 0;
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

/* Telegram's limits on sends and edits. A call is counted when it has ended, which is never before
 * the server counted it, so the limits hold whatever the network's delays. */
#pragma once

#include <glib.h>

#include "bot/host/config.h"
#include "storage/chats.h"
#include "storage/posts.h"

/* Until when this post waits by itself, while others go past. */
Instant pacer_rests_until(const Post *post, Instant now);

/* When this post may be sent, as far as its chat goes. */
Instant pacer_post_ready_at(const Config *config, const Chat *chat, const Post *post, Instant now);

/* Counts one message against the chat, which the caller saves. */
void pacer_spend(const Config *config, Chat *chat, Instant now);

/* How long a panel rests after each change. */
Instant pacer_panel_rest(const Config *config);

/* The calls of all chats that ended within the last second. All zeroes is empty. */
typedef struct {
    GArray *ended;
} Window;

void window_note(Window *window, const Config *config, Instant now);

/* When one more may start, with this many under way; NEVER until one of those has ended. */
Instant window_ready_at(Window *window, const Config *config, int under_way, Instant now);

void window_clear(Window *window);

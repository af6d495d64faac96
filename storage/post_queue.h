/* The order in which posts are sent. A chat's posts go one at a time; each panel goes by itself. */
#pragma once

#include "storage/posts.h"

/* Says whether a request for this chat, or for this panel, is already on its way. */
typedef bool (*LaneTest)(void *context, ChatId chat, PostId panel);

/* Of the posts of this urgency that were due by then, one of the chat that has waited longest.
 * Within a chat they go in the order they were asked for. `is_busy` may be NULL. */
bool post_queue_next_of(Db *db, Urgency urgency, Instant due_by, LaneTest is_busy, void *context,
                        Post *post);

/* The most urgent, for a front end that has no limits. */
bool post_queue_next(Db *db, Instant now, Post *post);

/* When the first post of this urgency is due, of those due after `after`; or NEVER. */
Instant post_queue_next_due(Db *db, Urgency urgency, Instant after);

/* Whether the chat has a table or result that is due, and has been waiting since then. */
bool post_queue_table_waits(Db *db, ChatId chat, Instant since, Instant now);

/* Each puts off posts that are waiting: those of a chat that are due and as urgent as this one,
 * those of one topic, or a chat's panels. */
void post_queue_defer_alike(Db *db, const Post *post, Instant now, Instant until);
void post_queue_defer_topic(Db *db, ChatId chat, int64_t topic, Instant until);
void post_queue_rest_panels(Db *db, ChatId chat, Instant until);

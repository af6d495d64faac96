/* The order in which posts are sent. A chat's posts go one at a time; each panel goes by itself. */
#pragma once

#include "storage/posts.h"

/* Says whether a request for this chat, or for this panel, is already on its way. */
typedef bool (*LaneTest)(void *context, ChatId chat, PostId panel);

/* The next post of the chat that has waited longest; or, when no chat waits, the next panel.
 * In a chat, posts go in the order they were asked for, except that the game's own go before
 * replies and menus for up to POST_PATIENCE. */
bool post_queue_next(Db *db, Instant now, LaneTest is_busy, void *context, Post *post);

#define POST_PATIENCE SECONDS(12)

static inline bool post_is_aside(const Post *post)
{
    return post->kind == POST_NOTE || post->kind == POST_MENU || post->kind == POST_STRIP;
}

/* When the first post that is not yet due will be. */
Instant post_queue_next_due(Db *db, Instant now);

/* Each puts off posts that are waiting: those of a chat that are due, those of one topic, or a
 * chat's panels. */
void post_queue_defer_chat(Db *db, ChatId chat, Instant now, Instant until);
void post_queue_defer_topic(Db *db, ChatId chat, int64_t topic, Instant until);
void post_queue_rest_panels(Db *db, ChatId chat, Instant until);

/* Makes due all of a chat's posts that were put off. */
void post_queue_revive(Db *db, ChatId chat, Instant now);

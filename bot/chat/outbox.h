/* How a front end shows the posts that post_queue.h gives it, and says what came of it. */
#pragma once

#include "bot/chat/bot.h"
#include "bot/chat/screen.h"
#include "storage/chats.h"

/* One version of a post, drawn. */
typedef struct {
    Post post; /* as it was then */
    Chat chat;
    Screen screen;    /* blank for a message that is to be deleted or stripped */
    bool anew;        /* to be sent as a new message, not as an edit */
    int64_t receiver; /* the user whose panel it is */
    int position;     /* of the game, for a table that is being played; or 0 */
    bool is_notice;   /* it tells someone that it is their turn */
} Delivery;

/* False if there is nothing to show any more; the post is then gone. Otherwise the caller reports
 * with one of the functions below, or not at all to have it tried again, and clears `screen`. */
bool outbox_draw(Bot *bot, const Post *post, Delivery *delivery);

void outbox_delivered(Bot *bot, const Delivery *delivery, int64_t message_id);

/* A panel has been opened, and is still to be filled. */
void outbox_panel_opened(Bot *bot, const Delivery *delivery, int64_t message_id);

/* The message to edit no longer exists. */
void outbox_message_gone(Bot *bot, const Delivery *delivery);

/* It is tried again as text. */
void outbox_picture_failed(Bot *bot, const Delivery *delivery);

/* The message is too old to delete. */
void outbox_too_old(Bot *bot, const Delivery *delivery);

/* It failed, and will be tried again. Returns how many times in a row it has. */
int outbox_failed(Bot *bot, const Delivery *delivery);

/* This version will never get through. The game goes on without it. */
void outbox_give_up(Bot *bot, const Delivery *delivery);

/* The bot cannot write in that chat or topic. Its posts wait until `retry_at`, or a sign of life.
 */
void outbox_unreachable(Bot *bot, const Delivery *delivery, Instant retry_at);

/* The topic was deleted. Its table moves to the group's main one, if that is free. */
void outbox_topic_gone(Bot *bot, const Delivery *delivery);

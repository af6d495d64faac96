/* How a front end says what came of showing a post. */
#pragma once

#include "bot/chat/render.h"

/* True if its message already looks so. It then counts as delivered, and its screen is cleared. */
bool outbox_skip_if_unchanged(Bot *bot, Delivery *delivery);

void outbox_delivered(Bot *bot, const Delivery *delivery, int64_t message_id);

/* A panel has been opened, and is still to be filled. */
void outbox_panel_opened(Bot *bot, const Delivery *delivery, int64_t message_id);

/* The panel cannot be shown. A page that was asked for opens in the chat instead. */
void outbox_panel_failed(Bot *bot, const Post *panel);

/* The message to edit no longer exists. */
void outbox_message_gone(Bot *bot, const Delivery *delivery);

/* It is tried again as text. */
void outbox_picture_failed(Bot *bot, const Delivery *delivery);

/* Its file is too big, or Telegram will not take it. Whoever asked is told. */
void outbox_file_failed(Bot *bot, const Delivery *delivery);

/* Has the message deleted in which Telegram tells of the bot's pin. */
void outbox_hide_pin_notice(Bot *bot, ChatId chat, int64_t message_id);

/* Whether it pins, unpins, or deletes such a notice. */
bool outbox_is_for_pin(const Post *post);

/* For one of those, or the deletion of a panel: it is done, or is not to be tried again. */
void outbox_chore_ended(Bot *bot, const Delivery *delivery, bool forbidden);

/* The message is too old to delete. */
void outbox_too_old(Bot *bot, const Delivery *delivery);

/* It failed, and will be tried again. Returns how many times in a row it has. */
int outbox_failed(Bot *bot, const Delivery *delivery);

/* It keeps being refused. A game's own message waits until `retry_at`, or a sign of life in its
 * chat; any other is dropped. */
void outbox_refused(Bot *bot, const Delivery *delivery, Instant retry_at);

/* Rendering it crashes the program. It is left as it is shown, until it is next wanted. */
void outbox_set_aside(Bot *bot, const Post *post);

/* The bot cannot write in that chat or topic. Its posts wait until `retry_at`, or a sign of life.
 */
void outbox_unreachable(Bot *bot, const Delivery *delivery, Instant retry_at);

/* The topic was deleted. What is being played there moves to the group's main one. */
void outbox_topic_gone(Bot *bot, const Delivery *delivery);

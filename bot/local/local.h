/* The conversation without Telegram: one person at their own machine, in a private chat. */
#pragma once

#include "bot/chat/common/input/event.h"
#include "bot/chat/render.h"

/* For the log, with the database's file and its error. */
#define LOCAL_CANNOT_WRITE "cannot write %s: %s. The game is as it was before the last move."

/* Without the limits that guard a bot from strangers. It borrows the rest from `config`. */
Config local_config(const Config *config);

/* From the person who is logged in, in their locale's language. */
Event local_event(EventKind kind, const char *text);

/* Call once, at the start. */
void local_resume(Bot *bot);

/* Their lobby or match, or 0. */
GameId local_open_game(Bot *bot);

/* Shows a delivery, and returns the id of its message. */
typedef int64_t LocalShow(void *context, const Delivery *delivery);

/* Delivers every post that is due. With a NULL `show` they are only marked as shown. */
void local_show_posts(Bot *bot, LocalShow *show, void *context);

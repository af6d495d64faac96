/* The Telegram front end, as the daemon drives it. */
#pragma once

#include "bot/telegram/bot_profile.h"
#include "bot/telegram/courier.h"
#include "bot/telegram/greeting.h"
#include "bot/telegram/poller.h"

typedef struct {
    Bot *bot;
    Api *api;
    Greeting greeting;
    BotProfile profile;
    DetachedCalls *detached;
    Memberships *memberships;
    Courier *courier;
    Intake intake;
    Poller poller;
} Telegram;

/* Gives the bot its username, which is empty until Telegram has said it. `heard_at` is when an
 * earlier run last heard Telegram. */
Telegram *telegram_new(Bot *bot, Loop *loop, int64_t bot_id, Instant heard_at);
void telegram_free(Telegram *telegram);

/* Takes what has arrived, and asks for more. False when Telegram does not accept the token. */
bool telegram_receive(Telegram *telegram);

static inline bool telegram_is_reached(const Telegram *telegram)
{
    return telegram->greeting.state == GREETING_DONE;
}

/* Call before each wait. Returns the longest that it may last. */
Instant telegram_before_wait(Telegram *telegram);
void telegram_after_wait(Telegram *telegram);

/* Whether a message or an answer is on its way. */
bool telegram_is_sending(const Telegram *telegram);

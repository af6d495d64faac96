/* Brings the chats up to date: picks the posts that are due, draws them, sends them at a pace that
 * Telegram allows, and records what came of each. */
#pragma once

#include "bot/host/bot.h"
#include "bot/telegram/detached.h"

typedef struct Courier Courier;

Courier *courier_new(Bot *bot, Loop *loop, Api *api, DetachedCalls *detached);

/* Stops its worker, which would otherwise wake the loop. */
void courier_free(Courier *courier);

/* Each of these two runs a transaction, and is false if that failed; nothing is then lost. */
bool courier_record(Courier *courier);
bool courier_send(Courier *courier);

/* When courier_send() will have more to do, if no call ends before; or NEVER. */
Instant courier_next_due(const Courier *courier);

bool courier_under_way(const Courier *courier);

/* The conversation: events in, screens out (outbox.h). A front end sets `now`, and makes each call
 * within a transaction that it commits before it says anything. */
#pragma once

#include "bot/chat/event.h"
#include "bot/host/config.h"
#include "bot/host/workers.h"
#include "core/random.h"
#include "storage/db.h"

typedef struct {
    Db *db;
    const Config *config;
    Instant now;
    RandomSource random;  /* for deals, keys and the CPU players' seeds */
    const char *username; /* NULL away from Telegram */
    Workers *thinkers;    /* for CPU players' moves */
    Workers *reviewers;   /* for what can wait */
} Bot;

Reply bot_handle(Bot *bot, const Event *event);

/* When bot_wake() will next have something to do, or NEVER. */
Instant bot_next_deadline(Bot *bot);

/* Acts on the deadlines that have come: notices, reminders, a CPU player's turn to think. */
void bot_wake(Bot *bot);

/* When bot_collect() will next have something to do, or NEVER. It needs no transaction. */
Instant bot_next_result(Bot *bot);

/* Applies what the workers have finished. */
void bot_collect(Bot *bot);

/* Call at the start, and when a fault has cleared: the time since `down_since` is not counted
 * against anyone, and thinking that may have been lost starts again. */
void bot_resume(Bot *bot, Instant down_since);

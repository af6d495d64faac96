/* The long poll: asks for updates, and confirms them only once they are saved. */
#pragma once

#include "bot/telegram/intake.h"

typedef struct {
    Intake *intake;
    enum { POLL_RESTING, POLL_UNDER_WAY, POLL_ANSWERED } state;
    Response response;
    int64_t offset; /* what the next poll confirms up to, or 0 */
    Instant next_at;
    Instant started_at;
    int failures;     /* in a row */
    int token_errors; /* in a row */
    int idle_polls;   /* in a row, that came back at once with nothing new */

    /* Whether every update that was waiting has been handled, and the latest poll went well. */
    bool listening;
    Instant heard_at;    /* when that was last known to be so */
    bool could_not_save; /* the latest batch */
} Poller;

Poller poller_new(Intake *intake, Instant heard_at);
void poller_clear(Poller *poller);

/* Deals with a poll that has ended, and starts the next when it is due.
 * False when Telegram no longer accepts the token. */
bool poller_step(Poller *poller, Instant now);

/* NEVER while it waits for a call to end. */
Instant poller_next_due(const Poller *poller);

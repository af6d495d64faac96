/* The one place where the daemon waits: for a transfer, a descriptor, a worker or the time. Each
 * front end gives it what to watch, and looks for its own work after each wait. */
#pragma once

#include <curl/curl.h>
#include <stdbool.h>

#include "storage/types.h"

typedef struct Loop Loop;

Loop *loop_new(void);

/* Call when no transfer is left in it, and no worker can wake it. */
void loop_free(Loop *loop);

/* Where a front end puts its outgoing transfers. */
CURLM *loop_transfers(Loop *loop);

/* A wait also ends while a watched descriptor can be read. */
void loop_watch(Loop *loop, int descriptor);
void loop_unwatch(Loop *loop, int descriptor);

void loop_wait(Loop *loop, Instant longest);

/* Whether the latest wait found something to read there. */
bool loop_is_readable(const Loop *loop, int descriptor);

/* Ends the wait. Safe on any thread. */
void loop_wake(void *loop);

/* The connections that are open and wait for their next call. It keeps as many as were lately in
 * use at once, so that a busy bot makes no new ones. */
#pragma once

#include <glib.h>

#include "bot/telegram/connection.h"

/* All zeroes is empty. */
typedef struct {
    GQueue idle; /* the most recently used first */
} Pool;

/* One that is ready, or NULL. The caller frees it or puts it back. */
Connection *pool_take(Pool *pool);

void pool_put_back(Pool *pool, Connection *connection);

/* Closes them all. */
void pool_clear(Pool *pool);

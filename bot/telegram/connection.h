/* One connection to the server, for one call at a time. libcurl's own pool would hand out
 * connections that are closed or dead, and cannot say what became of a call on one. */
#pragma once

#include <curl/curl.h>
#include <stdbool.h>

#include "storage/types.h"

typedef struct Connection Connection;

/* It connects when it is first used. */
Connection *connection_new(void);

/* Call when its handle is in no multi handle. */
void connection_free(Connection *connection);

/* Returns its handle, which sends the next call at most once. Options last from call to call. */
CURL *connection_begin_call(Connection *connection);

/* Between calls: whether it is open, and the server has not begun to close it. */
bool connection_is_ready(Connection *connection);

/* How far the latest call got. */
typedef enum {
    PROGRESS_CONNECTING,
    PROGRESS_SENT,
    PROGRESS_DROPPED, /* sent, and the connection ended with no reply */
    PROGRESS_UNREAD,  /* sent, but the server had closed the connection before it arrived */
} Progress;

Progress connection_progress(const Connection *connection);

/* The port that it was made to, which is a proxy's if there is one; or 0. */
int connection_port(const Connection *connection);

/* Makes the call under way fail, if nothing has come on the connection for this long. */
void connection_cut_if_silent(Connection *connection, Instant silence);

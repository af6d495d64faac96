/* How a call uses libcurl's pool of connections.
 *
 * A connection from the pool may have been closed, or may have died in silence. When it ends
 * without a reply, the call is sent once more, on a new connection. */
#pragma once

#include <curl/curl.h>
#include <stdbool.h>

/* What became of one call. */
typedef struct {
    int port;         /* that it went to, which is a proxy's if there is one; or 0 */
    int sends;        /* more than 1 if a connection from the pool failed it */
    bool needs_fresh; /* it was stopped, and is to be started again with CURLOPT_FRESH_CONNECT */
    CURL *easy;
} Attempt;

/* `attempt` is filled in while the call is under way, and must last as long as the handle. */
void connection_set_options(CURL *easy, Attempt *attempt);

/* The HTTP server, on the daemon's loop, with the limits that need no knowledge of who is asking.
 */
#pragma once

#include <glib.h>

#include "bot/host/runtime/loop.h"

enum { HTTP_MAX_CONNECTIONS = 2000, HTTP_MAX_HEADER = 8192, HTTP_MAX_BODY = 1024 };

/* For a connection to send a whole request and read its reply, not counting the time it is held. */
#define HTTP_PATIENCE SECONDS(30)

typedef enum {
    HTTP_OK = 200,
    HTTP_NOT_MODIFIED = 304,
    HTTP_MALFORMED = 400,
    HTTP_UNPROVEN = 401,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_WRONG_METHOD = 405,
    HTTP_STALE = 409,
    HTTP_BODY_TOO_LARGE = 413,
    HTTP_WRONG_HOST = 421,
    HTTP_TOO_MANY = 429,
    HTTP_HEADER_TOO_LARGE = 431,
    HTTP_UNAVAILABLE = 503,
} HttpStatus;

typedef struct Http Http;

/* One request, from its arrival until it has its reply. */
typedef struct Exchange Exchange;

/* Its strings are any bytes, and last as long as the exchange. */
typedef struct {
    const char *method;
    const char *target; /* the path and the query, as they were sent */
    const char *body;
    size_t body_length;
} HttpRequest;

typedef struct {
    HttpStatus status;
    const char *type; /* NULL without a body */
    const void *body;
    size_t length;
    const char *etag; /* for a body that is constant, and may be cached; any other is copied */
    bool is_gzipped;
    bool is_immutable; /* its address never has another body */
} HttpReply;

/* It replies now, or later: the exchange is held until then, even if its client has gone. */
typedef void HttpHandler(void *context, Exchange *exchange, const HttpRequest *request);

/* `address` is HOST:PORT, where port 0 takes any that is free. NULL if it cannot listen there,
 * with an error whose code is an errno. */
Http *http_open(Loop *loop, const char *address, HttpHandler *handler, void *context,
                GError **error);

/* Every exchange must have had its reply. */
void http_close(Http *http);

int http_port(const Http *http);

/* Reads what has arrived, and calls the handler. */
void http_receive(Http *http);

/* Sends the replies to exchanges that were held. */
void http_flush(Http *http);

/* How long it is until http_receive() has more to do, if nothing arrives; or NEVER. */
Instant http_rest(const Http *http);

/* "" if there is none. */
const char *http_header(const Exchange *exchange, const char *name);

void http_reply(Exchange *exchange, HttpReply reply);

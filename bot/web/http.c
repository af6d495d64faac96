#include "bot/web/http.h"

#include <errno.h>
#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#include "bot/host/runtime/fail.h"
#include "bot/host/runtime/system.h"
#include "bot/web/listener.h"

/* Each connection's memory: for a request's header, the library's index of it, and the reply's. */
enum { CONNECTION_MEMORY = HTTP_MAX_HEADER + 4096 };

/* Those that were dropped to make room are closed a moment later. */
enum { SPARE_CONNECTIONS = 64 };

/* Telegram Web shows the page in a frame. */
#define CONTENT_POLICY                                                                             \
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "              \
    "connect-src 'self'; base-uri 'none'; form-action 'none'; "                                    \
    "frame-ancestors https://web.telegram.org https://webk.telegram.org "                          \
    "https://weba.telegram.org https://webz.telegram.org"

struct Http {
    struct MHD_Daemon *server;
    Loop *loop;
    int events; /* one descriptor for all its sockets */
    int port;
    HttpHandler *handler;
    void *context;
    int connections;
    int most_connections;
    GQueue timed; /* of the Exchange that are not held, the oldest first */
    bool has_resumed;
};

/* A connection has one, which serves each of its requests in turn. */
struct Exchange {
    Http *http;
    struct MHD_Connection *connection;
    GList link;       /* in http->timed, while its data is set */
    Instant timed_at; /* in ticks */
    enum { AWAITING_HEADER, AWAITING_BODY, HANDLING, HELD } state;
    char *target;
    GString *body;
    struct MHD_Response *response;
    HttpStatus status;
};

static void stop_timing(Exchange *exchange)
{
    if (exchange->link.data)
        g_queue_unlink(&exchange->http->timed, &exchange->link);
    exchange->link.data = NULL;
}

static void start_timing(Exchange *exchange)
{
    stop_timing(exchange);
    exchange->link.data = exchange;
    exchange->timed_at = system_ticks();
    g_queue_push_tail_link(&exchange->http->timed, &exchange->link);
}

/* The library then finds it closed. Its own time limit starts again with every byte. */
static void drop(Exchange *exchange)
{
    stop_timing(exchange);
    shutdown(MHD_get_connection_info(exchange->connection, MHD_CONNECTION_INFO_CONNECTION_FD)
                 ->connect_fd,
             SHUT_RDWR);
}

/* When it is full, whoever has been idle longest makes way, so that idlers cannot keep players out.
 */
static enum MHD_Result admit(void *context, const struct sockaddr *address, socklen_t size)
{
    (void)address, (void)size;
    Http *http = context;
    if (http->connections < http->most_connections)
        return MHD_YES;
    if (!http->timed.head || http->connections + 1 >= http->most_connections + SPARE_CONNECTIONS)
        return MHD_NO;
    drop(http->timed.head->data);
    return MHD_YES;
}

static void clear(Exchange *exchange)
{
    exchange->state = AWAITING_HEADER;
    g_clear_pointer(&exchange->target, g_free);
    g_clear_pointer(&exchange->response, MHD_destroy_response);
    g_string_truncate(exchange->body, 0);
}

static void note_connection(void *context, struct MHD_Connection *connection, void **own,
                            enum MHD_ConnectionNotificationCode code)
{
    Http *http = context;
    Exchange *exchange = *own;
    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
        *own = exchange = g_new(Exchange, 1);
        *exchange = (Exchange){.http = http, .connection = connection, .body = g_string_new(NULL)};
        start_timing(exchange);
        http->connections++;
    } else {
        stop_timing(exchange);
        clear(exchange);
        g_string_free(exchange->body, true);
        g_free(exchange);
        http->connections--;
    }
}

static void *begin_request(void *context, const char *target, struct MHD_Connection *connection)
{
    (void)context;
    Exchange *exchange =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    clear(exchange);
    exchange->target = g_strdup(target ? target : "");
    return exchange;
}

static HttpStatus check_sizes(const Exchange *exchange)
{
    size_t header =
        MHD_get_connection_info(exchange->connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)
            ->header_size;
    if (header > HTTP_MAX_HEADER)
        return HTTP_HEADER_TOO_LARGE;
    return strtoull(http_header(exchange, "Content-Length"), NULL, 10) > HTTP_MAX_BODY
               ? HTTP_BODY_TOO_LARGE
               : HTTP_OK;
}

static enum MHD_Result send_reply(Exchange *exchange)
{
    enum MHD_Result result =
        MHD_queue_response(exchange->connection, exchange->status, exchange->response);
    g_clear_pointer(&exchange->response, MHD_destroy_response);
    start_timing(exchange);
    return result;
}

/* Called with the header, with each piece of the body, at its end, and after being held. */
static enum MHD_Result go_on(void *context, struct MHD_Connection *connection, const char *path,
                             const char *method, const char *version, const char *piece,
                             size_t *piece_length, void **own)
{
    (void)path, (void)version;
    Http *http = context;
    Exchange *exchange = *own;
    if (exchange->state == AWAITING_HEADER) {
        exchange->state = AWAITING_BODY;
        HttpStatus status = check_sizes(exchange);
        if (status == HTTP_OK)
            return MHD_YES;
        http_reply(exchange, (HttpReply){.status = status});
    } else if (*piece_length) {
        g_string_append_len(exchange->body, piece, (gssize)*piece_length);
        *piece_length = 0;
        /* One that did not say how long it is cannot be answered half way. */
        return exchange->body->len <= HTTP_MAX_BODY ? MHD_YES : MHD_NO;
    } else if (exchange->state == AWAITING_BODY) {
        exchange->state = HANDLING;
        HttpRequest request = {method, exchange->target, exchange->body->str, exchange->body->len};
        http->handler(http->context, exchange, &request);
    }
    if (exchange->response)
        return send_reply(exchange);
    exchange->state = HELD;
    stop_timing(exchange);
    MHD_suspend_connection(connection);
    return MHD_YES;
}

Http *http_open(Loop *loop, const char *address, HttpHandler *handler, void *context,
                GError **error)
{
    int listener = listener_open(address, error);
    if (listener < 0)
        return NULL;
    g_autofree Http *http = g_new(Http, 1);
    int room = listener_make_room(HTTP_MAX_CONNECTIONS + SPARE_CONNECTIONS);
    *http = (Http){.loop = loop,
                   .port = listener_port(listener),
                   .handler = handler,
                   .context = context,
                   .most_connections = MAX(room - SPARE_CONNECTIONS, 1)};
    /* clang-format off */
    http->server = MHD_start_daemon(MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0,
        admit, http, go_on, http,
        MHD_OPTION_LISTEN_SOCKET, listener,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)(http->most_connections + SPARE_CONNECTIONS),
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_MEMORY,
        MHD_OPTION_NOTIFY_CONNECTION, note_connection, http,
        MHD_OPTION_URI_LOG_CALLBACK, begin_request, NULL,
        MHD_OPTION_END);
    /* clang-format on */
    if (!http->server) {
        g_set_error(error, HOST_ERROR, ENOTSUP, "cannot serve on %s: libmicrohttpd does not start.",
                    address);
        return NULL;
    }
    http->events = MHD_get_daemon_info(http->server, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    loop_watch(loop, http->events);
    return g_steal_pointer(&http);
}

static void refuse(void *context, Exchange *exchange, const HttpRequest *request)
{
    (void)context, (void)request;
    http_reply(exchange, (HttpReply){.status = HTTP_UNAVAILABLE});
}

void http_close(Http *http)
{
    /* Sending also reads, and the library aborts if it is stopped while a request is held. */
    http->handler = refuse;
    http_flush(http);
    loop_unwatch(http->loop, http->events);
    MHD_stop_daemon(http->server);
    g_free(http);
}

int http_port(const Http *http)
{
    return http->port;
}

static Instant until_next_drop(const Http *http)
{
    const Exchange *oldest = http->timed.head ? http->timed.head->data : NULL;
    return oldest ? oldest->timed_at + HTTP_PATIENCE - system_ticks() : NEVER;
}

Instant http_rest(const Http *http)
{
    MHD_UNSIGNED_LONG_LONG timeout;
    if (http->has_resumed || MHD_get_timeout(http->server, &timeout) == MHD_YES)
        return 0; /* with no time limit of its own, it can only have work in hand */
    return until_next_drop(http);
}

void http_receive(Http *http)
{
    if (http_rest(http) > 0 && !loop_is_readable(http->loop, http->events))
        return;
    MHD_run(http->server);
    while (until_next_drop(http) <= 0)
        drop(http->timed.head->data);
}

/* The library takes one pass to resume a connection, and one each for a header and a body. */
void http_flush(Http *http)
{
    enum { PASSES = 3 };
    for (int pass = 0; http->has_resumed && pass < PASSES; pass++)
        MHD_run(http->server);
    http->has_resumed = false;
}

const char *http_header(const Exchange *exchange, const char *name)
{
    const char *value = MHD_lookup_connection_value(exchange->connection, MHD_HEADER_KIND, name);
    return value ? value : "";
}

static void add_headers(struct MHD_Response *response, const HttpReply *reply)
{
    bool is_busy = reply->status == HTTP_TOO_MANY || reply->status == HTTP_UNAVAILABLE;
    const char *const headers[][2] = {
        {"Content-Type", reply->type},
        {"Content-Encoding", reply->is_gzipped ? "gzip" : NULL},
        {"Cache-Control", reply->is_immutable ? "max-age=31536000, immutable"
                          : reply->etag       ? "no-cache"
                                              : "no-store"},
        {"ETag", reply->etag},
        {"Vary", reply->etag ? "Accept-Encoding" : NULL},
        {"Retry-After", is_busy ? "1" : NULL},
        {"WWW-Authenticate", reply->status == HTTP_UNPROVEN ? "tma" : NULL},
        {"Content-Security-Policy", CONTENT_POLICY},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "no-referrer"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(headers); i++) {
        if (headers[i][1])
            MHD_add_response_header(response, headers[i][0], headers[i][1]);
    }
}

void http_reply(Exchange *exchange, HttpReply reply)
{
    exchange->status = reply.status;
    exchange->response = MHD_create_response_from_buffer(reply.length, (void *)reply.body,
                                                         reply.etag ? MHD_RESPMEM_PERSISTENT
                                                                    : MHD_RESPMEM_MUST_COPY);
    if (!exchange->response)
        g_error("out of memory");
    add_headers(exchange->response, &reply);
    if (exchange->state == HELD) {
        exchange->state = HANDLING;
        exchange->http->has_resumed = true;
        MHD_resume_connection(exchange->connection);
    }
}

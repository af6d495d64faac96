#include "bot/telegram/connection.h"

#include <glib.h>
#include <linux/tcp.h>
#include <netinet/in.h>
#include <poll.h>
#include <unistd.h>

/* The kernel finds a dead path without waking the program, and its probes keep a router from
 * forgetting a quiet connection. */
enum { PROBE_AFTER_SECONDS = 10, PROBE_EVERY_SECONDS = 2, UNACKNOWLEDGED_SECONDS = 15 };

/* Each socket holds a reference, since newer libcurls may close one after connection_free(). */
struct Connection {
    CURL *easy;
    CURLSH *cache;   /* of this connection alone */
    GArray *sockets; /* several only while addresses are tried side by side */
    int port;
    Progress progress;
    bool is_reused;
    struct tcp_info when_ready; /* before the latest call, if it is reused */
};

static void clear(void *connection)
{
    g_array_unref(((Connection *)connection)->sockets);
}

void connection_free(Connection *connection)
{
    curl_easy_cleanup(connection->easy);
    curl_share_cleanup(connection->cache);
    g_rc_box_release_full(connection, clear);
}

static int socket_of(const Connection *connection)
{
    const GArray *sockets = connection->sockets;
    return sockets->len ? g_array_index(sockets, int, sockets->len - 1) : CURL_SOCKET_BAD;
}

/* All zeroes where the kernel does not say. */
static struct tcp_info statistics_of(int descriptor)
{
    struct tcp_info statistics = {0};
    socklen_t size = sizeof statistics;
    getsockopt(descriptor, IPPROTO_TCP, TCP_INFO, &statistics, &size);
    return statistics;
}

static void set_option(int descriptor, int level, int option, int value)
{
    setsockopt(descriptor, level, option, &value, sizeof value);
}

static int port_of(const struct curl_sockaddr *address)
{
    const void *bytes = &address->addr;
    return ntohs(address->family == AF_INET6 ? ((const struct sockaddr_in6 *)bytes)->sin6_port
                                             : ((const struct sockaddr_in *)bytes)->sin_port);
}

/* When a reused connection drops, libcurl would post again by itself, unpaced and uncounted. */
static bool may_send(Connection *connection)
{
    if (connection->progress == PROGRESS_SENT)
        connection->progress = PROGRESS_DROPPED;
    return connection->progress == PROGRESS_CONNECTING;
}

static curl_socket_t open_socket(void *pointer, curlsocktype purpose G_GNUC_UNUSED,
                                 struct curl_sockaddr *address)
{
    Connection *connection = pointer;
    if (!may_send(connection))
        return CURL_SOCKET_BAD;
    connection->port = port_of(address);
    connection->is_reused = false;
    int descriptor = socket(address->family, address->socktype | SOCK_CLOEXEC, address->protocol);
    if (descriptor < 0)
        return CURL_SOCKET_BAD;
    set_option(descriptor, SOL_SOCKET, SO_KEEPALIVE, 1);
    set_option(descriptor, IPPROTO_TCP, TCP_KEEPIDLE, PROBE_AFTER_SECONDS);
    set_option(descriptor, IPPROTO_TCP, TCP_KEEPINTVL, PROBE_EVERY_SECONDS);
    set_option(descriptor, IPPROTO_TCP, TCP_USER_TIMEOUT, (int)SECONDS(UNACKNOWLEDGED_SECONDS));
    g_array_append_val(connection->sockets, descriptor);
    g_rc_box_acquire(connection);
    return descriptor;
}

/* Every TCP segment says how much its sender has received. So a goodbye that acknowledges no byte
 * of the call was sent before the call arrived. A bare reset proves nothing, and does not count. */
static bool goodbye_crossed_call(const Connection *connection)
{
    struct tcp_info now = statistics_of(socket_of(connection));
    return now.tcpi_bytes_received > connection->when_ready.tcpi_bytes_received &&
           now.tcpi_bytes_acked == connection->when_ready.tcpi_bytes_acked;
}

static int close_socket(void *pointer, curl_socket_t descriptor)
{
    Connection *connection = pointer;
    if (connection->is_reused && connection->progress == PROGRESS_SENT &&
        goodbye_crossed_call(connection))
        connection->progress = PROGRESS_UNREAD;
    for (guint i = 0; i < connection->sockets->len; i++) {
        if (g_array_index(connection->sockets, int, i) == descriptor) {
            g_array_remove_index(connection->sockets, i);
            g_rc_box_release_full(connection, clear);
            break;
        }
    }
    return close(descriptor);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): libcurl chooses the types. */
static int before_sending(void *pointer, char *remote G_GNUC_UNUSED, char *local G_GNUC_UNUSED,
                          int remote_port G_GNUC_UNUSED, int local_port G_GNUC_UNUSED)
{
    Connection *connection = pointer;
    if (!may_send(connection))
        return CURL_PREREQFUNC_ABORT;
    connection->progress = PROGRESS_SENT;
    return CURL_PREREQFUNC_OK;
}

_Static_assert(_Generic(&before_sending, curl_prereq_callback
                        : true, default
                        : false),
               "older versions of libcurl do not check this callback's type");

Connection *connection_new(void)
{
    CURL *easy = curl_easy_init();
    CURLSH *cache = curl_share_init();
    if (!easy || curl_share_setopt(cache, CURLSHOPT_SHARE, CURL_LOCK_DATA_CONNECT) != CURLSHE_OK)
        g_error("libcurl is out of memory");
    Connection *connection = g_rc_box_new(Connection);
    *connection = (Connection){
        .easy = easy, .cache = cache, .sockets = g_array_new(false, false, sizeof(int))};
    curl_easy_setopt(easy, CURLOPT_SHARE, cache);
    curl_easy_setopt(easy, CURLOPT_OPENSOCKETFUNCTION, open_socket);
    curl_easy_setopt(easy, CURLOPT_OPENSOCKETDATA, connection);
    curl_easy_setopt(easy, CURLOPT_CLOSESOCKETFUNCTION, close_socket);
    curl_easy_setopt(easy, CURLOPT_CLOSESOCKETDATA, connection);
    curl_easy_setopt(easy, CURLOPT_PREREQFUNCTION, before_sending);
    curl_easy_setopt(easy, CURLOPT_PREREQDATA, connection);
    return connection;
}

CURL *connection_begin_call(Connection *connection)
{
    connection->progress = PROGRESS_CONNECTING;
    return connection->easy;
}

bool connection_is_ready(Connection *connection)
{
    struct pollfd watch = {.fd = socket_of(connection), .events = POLLIN};
    /* Counted first, so that a goodbye is either seen here or known to have come later. */
    connection->when_ready = statistics_of(watch.fd);
    connection->is_reused = true;
    /* Between calls a server has nothing to say but goodbye. */
    return watch.fd != CURL_SOCKET_BAD && poll(&watch, 1, 0) == 0;
}

Progress connection_progress(const Connection *connection)
{
    return connection->progress;
}

int connection_port(const Connection *connection)
{
    return connection->port;
}

void connection_cut_if_silent(Connection *connection, Instant silence)
{
    int descriptor = socket_of(connection);
    if (connection->progress == PROGRESS_SENT &&
        statistics_of(descriptor).tcpi_last_data_recv >= silence)
        shutdown(descriptor, SHUT_RDWR);
}

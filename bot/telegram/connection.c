#include "bot/telegram/connection.h"

#include <glib.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

/* The kernel finds a dead path without waking the program, and its probes keep a router from
 * forgetting a quiet connection. */
enum { PROBE_AFTER_SECONDS = 10, PROBE_EVERY_SECONDS = 2, UNACKNOWLEDGED_MS = 15000 };

/* Beyond a proxy the kernel sees nothing wrong. So after a drop, calls can take dead connections
 * for this long, and each of them waits for its own time limit. */
enum { LONGEST_IDLE_SECONDS = 20 };

enum { CONNECT_SECONDS = 10 };

static int port_of(const struct curl_sockaddr *address)
{
    const void *bytes = &address->addr;
    return ntohs(address->family == AF_INET6 ? ((const struct sockaddr_in6 *)bytes)->sin6_port
                                             : ((const struct sockaddr_in *)bytes)->sin_port);
}

/* Keep-alive probes stop while data is unacknowledged, and libcurl has no option for that case. */
static curl_socket_t open_socket(void *attempt, curlsocktype purpose G_GNUC_UNUSED,
                                 struct curl_sockaddr *address)
{
    ((Attempt *)attempt)->port = port_of(address);
    int descriptor = socket(address->family, address->socktype | SOCK_CLOEXEC, address->protocol);
    if (descriptor < 0)
        return CURL_SOCKET_BAD;
    setsockopt(descriptor, IPPROTO_TCP, TCP_USER_TIMEOUT, &(int){UNACKNOWLEDGED_MS}, sizeof(int));
    return descriptor;
}

/* Left alone, libcurl would try up to six connections from the pool, and could post six times. */
/* NOLINTNEXTLINE(readability-non-const-parameter): libcurl chooses the types. */
static int before_sending(void *pointer, char *remote G_GNUC_UNUSED, char *local G_GNUC_UNUSED,
                          int remote_port, int local_port G_GNUC_UNUSED)
{
    Attempt *attempt = pointer;
    long made = 0;
    curl_easy_getinfo(attempt->easy, CURLINFO_NUM_CONNECTS, &made);
    attempt->port = remote_port;
    attempt->needs_fresh = ++attempt->sends > 1 && !made;
    return attempt->needs_fresh ? CURL_PREREQFUNC_ABORT : CURL_PREREQFUNC_OK;
}

void connection_set_options(CURL *easy, Attempt *attempt)
{
    *attempt = (Attempt){.easy = easy};
    /* Over HTTP/2 all calls share one connection, and a time-out does not replace a dead one. */
    curl_easy_setopt(easy, CURLOPT_HTTP_VERSION, (long)CURL_HTTP_VERSION_1_1);
    curl_easy_setopt(easy, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS);
    curl_easy_setopt(easy, CURLOPT_MAXAGE_CONN, (long)LONGEST_IDLE_SECONDS);
    curl_easy_setopt(easy, CURLOPT_TCP_KEEPALIVE, 1L);
    curl_easy_setopt(easy, CURLOPT_TCP_KEEPIDLE, (long)PROBE_AFTER_SECONDS);
    curl_easy_setopt(easy, CURLOPT_TCP_KEEPINTVL, (long)PROBE_EVERY_SECONDS);
    curl_easy_setopt(easy, CURLOPT_OPENSOCKETFUNCTION, open_socket);
    curl_easy_setopt(easy, CURLOPT_OPENSOCKETDATA, attempt);
    curl_easy_setopt(easy, CURLOPT_PREREQFUNCTION, before_sending);
    curl_easy_setopt(easy, CURLOPT_PREREQDATA, attempt);
}

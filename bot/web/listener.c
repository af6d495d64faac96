#include "bot/web/listener.h"

#include <errno.h>
#include <netdb.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include "bot/host/runtime/fail.h"

/* For the calls to Telegram, the database and the workers. */
enum { DESCRIPTORS_KEPT_BACK = 512 };

static int listen_at(const struct addrinfo *place)
{
    int on = 1;
    int listener = socket(place->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (listener < 0)
        return -1;
    if (setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) == 0 &&
        bind(listener, place->ai_addr, place->ai_addrlen) == 0 && listen(listener, SOMAXCONN) == 0)
        return listener;
    int fault = errno;
    close(listener);
    errno = fault;
    return -1;
}

static int split(const char *address, char **host)
{
    g_autofree char *uri = g_strconcat("//", address, NULL);
    int port = -1;
    g_uri_split(uri, G_URI_FLAGS_NONE, NULL, NULL, host, &port, NULL, NULL, NULL, NULL);
    return port;
}

static const char *advice(int fault)
{
    if (fault == EADDRINUSE)
        return "Another program has that port: choose another in web_listen";
    if (fault == EACCES)
        return "Choose a port above 1023 in web_listen";
    return "web_listen takes an address of this machine, such as 127.0.0.1:8080";
}

int listener_open(const char *address, GError **error)
{
    g_autofree char *host = NULL;
    g_autofree char *service = g_strdup_printf("%d", split(address, &host));
    struct addrinfo hints = {.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    struct addrinfo *places;
    int listener = -1;
    int fault = EADDRNOTAVAIL;
    if (getaddrinfo(host, service, &hints, &places) == 0) {
        listener = listen_at(places);
        fault = errno;
        freeaddrinfo(places);
    }
    if (listener < 0)
        g_set_error(error, HOST_ERROR, fault, "cannot listen on %s: %s. %s.", address,
                    g_strerror(fault), advice(fault));
    return listener;
}

int listener_port_in(const char *address)
{
    return split(address, NULL);
}

int listener_port(int listener)
{
    struct sockaddr_storage place;
    socklen_t size = sizeof place;
    char service[NI_MAXSERV] = "0";
    if (getsockname(listener, (struct sockaddr *)&place, &size) == 0)
        getnameinfo((struct sockaddr *)&place, size, NULL, 0, service, sizeof service,
                    NI_NUMERICSERV);
    return (int)strtol(service, NULL, 10);
}

int listener_make_room(int wanted)
{
    rlim_t needed = (rlim_t)wanted + DESCRIPTORS_KEPT_BACK;
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    struct rlimit raised = {MIN(needed, limit.rlim_max), limit.rlim_max};
    if (limit.rlim_cur < raised.rlim_cur && setrlimit(RLIMIT_NOFILE, &raised) == 0)
        limit = raised;
    int descriptors = (int)MIN(limit.rlim_cur, needed);
    return MAX(descriptors - DESCRIPTORS_KEPT_BACK, descriptors / 4);
}

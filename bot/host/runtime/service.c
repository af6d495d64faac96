#include "bot/host/runtime/service.h"

#include <errno.h>
#include <glib.h>
#include <signal.h>
#include <sys/signalfd.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

#include "bot/host/runtime/system.h"

Service service_open(Loop *loop)
{
    /* A closed socket or a file at its size limit is an error to handle, not a reason to die. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGINT);
    sigprocmask(SIG_BLOCK, &stops, NULL);
    Service service = {.loop = loop, .signals = signalfd(-1, &stops, SFD_CLOEXEC)};
    if (service.signals < 0)
        g_error("cannot watch for signals: %s", g_strerror(errno));

    loop_watch(loop, service.signals);

    uint64_t microseconds = 0;
    if (sd_watchdog_enabled(0, &microseconds) > 0)
        service.watchdog_interval = MAX((Instant)microseconds / G_TIME_SPAN_MILLISECOND / 2, 1);
    return service;
}

void service_close(Service *service)
{
    close(service->signals);
}

void service_ready(const char *status)
{
    sd_notifyf(0, "READY=1\nSTATUS=%s", status);
}

/* Returns how long it is until the next time. */
static Instant feed_watchdog(Service *service)
{
    Instant now = system_ticks();
    if (!service->watchdog_interval)
        return NEVER;
    if (now >= service->watchdog_due) {
        sd_notify(0, "WATCHDOG=1");
        service->watchdog_due = now + service->watchdog_interval;
    }
    return service->watchdog_due - now;
}

void service_wait(Service *service, Instant longest)
{
    Instant until_watchdog = feed_watchdog(service);
    loop_wait(service->loop, MIN(longest, until_watchdog));
    if (loop_is_readable(service->loop, service->signals)) {
        loop_unwatch(service->loop, service->signals);
        service->stopping = true;
        sd_notify(0, "STOPPING=1");
    }
}

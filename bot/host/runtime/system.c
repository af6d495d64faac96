#include "bot/host/runtime/system.h"

#include <errno.h>
#include <glib.h>
#include <sys/random.h>

Instant system_now(void)
{
    return g_get_real_time() / G_TIME_SPAN_MILLISECOND;
}

Instant system_ticks(void)
{
    return g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND;
}

static uint64_t next_from_kernel(void *unused G_GNUC_UNUSED)
{
    uint64_t bits = 0;
    while (getrandom(&bits, sizeof bits, 0) != sizeof bits) {
        if (errno != EINTR)
            g_error("the system has no random numbers: %s", g_strerror(errno));
    }
    return bits;
}

RandomSource system_random(void)
{
    return (RandomSource){next_from_kernel, NULL};
}

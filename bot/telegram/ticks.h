/* Milliseconds on a clock that nobody can set, for waits that are not stored. */
#pragma once

#include <glib.h>

#include "storage/types.h"

static inline Instant ticks_now(void)
{
    return g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND;
}

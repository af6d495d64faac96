/* A budget that allows a burst, then one more at each interval. Its whole state is one instant,
 * the time at which it will be full again, so it is easy to store. */
#pragma once

#include "storage/types.h"

typedef struct {
    Instant interval;
    int burst;
} Rate;

/* No budget takes this long to fill, unless the clock has been set back. */
static inline Instant rate_believable(Rate rate, Instant full_at, Instant now)
{
    return full_at < now || full_at > now + (rate.burst + 2) * rate.interval ? now : full_at;
}

/* When one can be spent and `spare` still be left. */
static inline Instant rate_ready_at(Rate rate, Instant full_at, int spare, Instant now)
{
    return rate_believable(rate, full_at, now) - (rate.burst - 1 - spare) * rate.interval;
}

/* It can be overdrawn by two. */
static inline void rate_spend(Rate rate, Instant *full_at, Instant now)
{
    Instant later = rate_believable(rate, *full_at, now) + rate.interval;
    Instant latest = now + (rate.burst + 2) * rate.interval;
    *full_at = later < latest ? later : latest;
}

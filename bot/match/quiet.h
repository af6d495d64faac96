/* The night, when nobody is disturbed. */
#pragma once

#include <glib.h>

#include "storage/chats.h"
#include "storage/people.h"

enum { HOURS_A_DAY = 24, DEFAULT_QUIET_FROM = 22, DEFAULT_QUIET_UNTIL = 8 };

/* The person's own, or else the group's. */
const QuietHours *quiet_hours_of(const Person *person, const Chat *chat);

/* The first instant from `at` on that is outside the quiet hours. */
Instant quiet_end(const QuietHours *quiet, Instant at);

static inline bool quiet_at(const QuietHours *quiet, Instant at)
{
    return quiet_end(quiet, at) > at;
}

static inline bool quiet_may_disturb(const Person *person, const Chat *chat, Instant at)
{
    return !quiet_at(quiet_hours_of(person, chat), at);
}

/* NULL if the system does not know the zone. The caller frees it. */
GDateTime *quiet_local_time(const char *zone, Instant at);

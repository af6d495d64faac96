/* Keys and times. In the database and here, 0 means "none". */
#pragma once

#include <stdint.h>

/* Our own keys, which stay the same when Telegram's ids change or are erased. */
typedef int64_t ChatId;
typedef int64_t PersonId;
typedef int64_t GameId;
typedef int64_t PostId;
typedef int64_t TournamentId;
typedef int64_t PadId;
typedef int64_t JoinId;
typedef int64_t RemovalId;

#define NOBODY ((PersonId)0)

/* Milliseconds since 1970, UTC. */
typedef int64_t Instant;

#define SECONDS(count) ((Instant)(count)*1000)
#define MINUTES(count) SECONDS((Instant)(count)*60)
#define HOURS(count) MINUTES((Instant)(count)*60)
#define DAYS(count) HOURS((Instant)(count)*24)
#define NEVER INT64_MAX

enum { NAME_SIZE = 260, USERNAME_SIZE = 40, LANGUAGE_SIZE = 16, ZONE_SIZE = 48 };

/* The hours of the night, on the clocks of a time zone. */
typedef struct {
    char zone[ZONE_SIZE]; /* such as "Africa/Algiers"; empty if not chosen */
    int from;
    int until; /* the same as `from`: no quiet hours */
} QuietHours;

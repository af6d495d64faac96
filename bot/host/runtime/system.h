/* The real clock and the real dice. Everything else is handed them, so tests can use their own. */
#pragma once

#include "core/random.h"
#include "storage/types.h"

Instant system_now(void);

/* Milliseconds on a clock that nobody can set, for waits that are not stored. */
Instant system_ticks(void);

/* The system's secure generator. */
RandomSource system_random(void);

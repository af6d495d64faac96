/* What happens by itself, as time passes and workers finish. Each game stands alone: one that
 * cannot be written is put off, and the others go on. */
#pragma once

#include "bot/host/bot.h"

/* When scheduler_wake() will next have something to do, or NEVER. */
Instant scheduler_next_deadline(Bot *bot);

/* Acts on the deadlines that have come: notices, reminders, a robot's turn to think. */
void scheduler_wake(Bot *bot);

/* When scheduler_collect() will next have something to do, or NEVER. It needs no transaction. */
Instant scheduler_next_result(Bot *bot);

/* Applies what the workers have finished, and deals a tournament's matches. Commit it durably. */
void scheduler_collect(Bot *bot);

/* Call at the start, and when a fault has cleared: the time since `down_since` is not counted
 * against anyone, and thinking that may have been lost starts again. */
void scheduler_resume(Bot *bot, Instant down_since);

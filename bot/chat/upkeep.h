/* What happens by itself, as time passes and workers finish. Each game stands alone: one that
 * cannot be written is put off, and the others go on. */
#pragma once

#include "bot/host/bot.h"

/* When upkeep_wake() will next have something to do, or NEVER. */
Instant upkeep_next_deadline(Bot *bot);

/* Acts on the deadlines that have come: notices, reminders, a robot's turn to think. */
void upkeep_wake(Bot *bot);

/* When upkeep_collect() will next have something to do, or NEVER. It needs no transaction. */
Instant upkeep_next_result(Bot *bot);

/* Applies what the workers have finished. */
void upkeep_collect(Bot *bot);

/* Call at the start, and when a fault has cleared: the time since `down_since` is not counted
 * against anyone, and thinking that may have been lost starts again. */
void upkeep_resume(Bot *bot, Instant down_since);

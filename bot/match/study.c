#include "bot/match/study.h"

/* On a busy host this thread gets little time, and the daemon must not wait for it to stop. */
static bool is_stopping(void *workers)
{
    return workers_stopping(workers);
}

Interruption study_interruption(const Workers *workers)
{
    return (Interruption){is_stopping, (void *)workers};
}

Study *study_take(Bot *bot)
{
    return workers_next_due(bot->reviewers) <= bot->now ? (Study *)workers_take(bot->reviewers)
                                                        : NULL;
}

#include "bot/match/study.h"

/* On a busy host this thread gets little time, and the daemon must not wait for it to stop. */
static bool is_stopping(void *workers)
{
    return workers_stopping(workers);
}

int study_samples(const Bot *bot, int usual)
{
    enum { AMPLE_MOVETIME_MS = 50 };
    return usual * MIN(bot->config->cpu_movetime_ms, AMPLE_MOVETIME_MS) / AMPLE_MOVETIME_MS;
}

CpuBudget study_budget(const Workers *workers, int samples)
{
    return (CpuBudget){.samples = samples, .out_of_time = is_stopping, .clock = (void *)workers};
}

Study *study_take(Bot *bot)
{
    return workers_next_due(bot->reviewers) <= bot->now ? (Study *)workers_take(bot->reviewers)
                                                        : NULL;
}

#include "bot/match/coach/coach_job.h"

#include <inttypes.h>

int coach_job_samples(const Bot *bot, int usual)
{
    enum { AMPLE_MOVETIME_MS = 50 };
    return usual * MIN(bot->config->cpu_movetime_ms, AMPLE_MOVETIME_MS) / AMPLE_MOVETIME_MS;
}

/* On a busy host this thread gets little time, and the daemon must not wait for it to stop. */
bool coach_job_is_called_off(const CoachJob *task)
{
    return task->job.is_cancelled || workers_stopping(task->workers);
}

static bool out_of_time(void *task)
{
    return coach_job_is_called_off(task);
}

CpuBudget coach_job_budget(const CoachJob *task, int samples)
{
    return (CpuBudget){.samples = samples, .out_of_time = out_of_time, .clock = (void *)task};
}

static Suspect suspect_of(const CoachJob *task)
{
    return crash_suspect_job(task->method->suspect, task->key.game, task->key.round);
}

static void work_out(Job *job, const Workers *workers G_GNUC_UNUSED)
{
    CoachJob *task = (CoachJob *)job;
    if (task->is_set_aside)
        return;
    crash_guard_hold(suspect_of(task));
    task->method->work_out(task);
    crash_guard_hold(NO_SUSPECT);
}

static void save(Bot *bot, const CoachJob *task)
{
    if (task->is_set_aside)
        log_error("the %s %" PRId64 " is set aside: it was running at three crashes",
                  task->method->name, task->key.game);
    crash_guard_hold(suspect_of(task));
    task->method->save(bot, task);
    crash_guard_hold(NO_SUSPECT);
    crash_guard_forget_job(suspect_of(task));
}

/* NULL for another kind of job, or one that was cancelled. */
static CoachJob *live_job(Job *job)
{
    return job->work == work_out && !job->is_cancelled ? (CoachJob *)job : NULL;
}

static void cancel_stale_ones(Bot *bot)
{
    g_autoptr(GList) jobs = workers_jobs(bot->reviewers);
    for (GList *link = jobs; link; link = link->next) {
        CoachJob *task = live_job(link->data);
        if (task && task->method->is_stale && task->method->is_stale(bot, task))
            workers_cancel(bot->reviewers, &task->job);
    }
}

static bool is_under_way(Bot *bot, const CoachJob *task)
{
    g_autoptr(GList) jobs = workers_jobs(bot->reviewers);
    for (GList *link = jobs; link; link = link->next) {
        const CoachJob *other = live_job(link->data);
        if (other && other->kind == task->kind && other->key.game == task->key.game &&
            other->key.round == task->key.round && other->position == task->position &&
            other->seat == task->seat)
            return true;
    }
    return false;
}

bool coach_job_has_room(Bot *bot, ChatId chat, int most)
{
    cancel_stale_ones(bot);
    return workers_backlog_for(bot->reviewers, chat) < most;
}

void coach_job_start(Bot *bot, CoachJob *task)
{
    if (is_under_way(bot, task)) {
        g_free(task);
        return;
    }
    task->job.work = work_out;
    task->save = save;
    task->workers = bot->reviewers;
    task->is_set_aside = crash_guard_blames(suspect_of(task));
    workers_submit(bot->reviewers, &task->job);
}

CoachJob *coach_job_take(Bot *bot)
{
    if (workers_next_due(bot->reviewers) > bot->now)
        return NULL;
    CoachJob *task = (CoachJob *)workers_take(bot->reviewers);
    cancel_stale_ones(bot);
    return task;
}

#include "bot/match/study.h"

#include <inttypes.h>

int study_samples(const Bot *bot, int usual)
{
    enum { AMPLE_MOVETIME_MS = 50 };
    return usual * MIN(bot->config->cpu_movetime_ms, AMPLE_MOVETIME_MS) / AMPLE_MOVETIME_MS;
}

/* On a busy host this thread gets little time, and the daemon must not wait for it to stop. */
bool study_is_called_off(const Study *study)
{
    return study->job.is_cancelled || workers_stopping(study->workers);
}

static bool out_of_time(void *study)
{
    return study_is_called_off(study);
}

CpuBudget study_budget(const Study *study, int samples)
{
    return (CpuBudget){.samples = samples, .out_of_time = out_of_time, .clock = (void *)study};
}

static Suspect suspect_of(const Study *study)
{
    return crash_suspect_job(study->method->suspect, study->key.game, study->key.round);
}

static void work_out(Job *job, const Workers *workers G_GNUC_UNUSED)
{
    Study *study = (Study *)job;
    if (study->is_set_aside)
        return;
    crash_guard_hold(suspect_of(study));
    study->method->work_out(study);
    crash_guard_hold(NO_SUSPECT);
}

static void save(Bot *bot, const Study *study)
{
    if (study->is_set_aside)
        log_error("the %s of game %" PRId64 " is set aside: it was in hand at three crashes",
                  study->method->name, study->key.game);
    crash_guard_hold(suspect_of(study));
    study->method->save(bot, study);
    crash_guard_hold(NO_SUSPECT);
    crash_guard_forget_job(suspect_of(study));
}

/* NULL for a job that is no study, or was cancelled. */
static Study *live_study(Job *job)
{
    return job->work == work_out && !job->is_cancelled ? (Study *)job : NULL;
}

static void cancel_stale_ones(Bot *bot)
{
    g_autoptr(GList) jobs = workers_jobs(bot->reviewers);
    for (GList *link = jobs; link; link = link->next) {
        Study *study = live_study(link->data);
        if (study && study->method->is_stale && study->method->is_stale(bot, study))
            workers_cancel(bot->reviewers, &study->job);
    }
}

static bool is_under_way(Bot *bot, const Study *study)
{
    g_autoptr(GList) jobs = workers_jobs(bot->reviewers);
    for (GList *link = jobs; link; link = link->next) {
        const Study *other = live_study(link->data);
        if (other && other->kind == study->kind && other->key.game == study->key.game &&
            other->key.round == study->key.round && other->position == study->position &&
            other->seat == study->seat)
            return true;
    }
    return false;
}

bool study_has_room(Bot *bot, ChatId chat, int most)
{
    cancel_stale_ones(bot);
    return workers_backlog_for(bot->reviewers, chat) < most;
}

void study_start(Bot *bot, Study *study)
{
    if (is_under_way(bot, study)) {
        g_free(study);
        return;
    }
    study->job.work = work_out;
    study->save = save;
    study->workers = bot->reviewers;
    study->is_set_aside = crash_guard_blames(suspect_of(study));
    workers_submit(bot->reviewers, &study->job);
}

Study *study_take(Bot *bot)
{
    if (workers_next_due(bot->reviewers) > bot->now)
        return NULL;
    Study *study = (Study *)workers_take(bot->reviewers);
    cancel_stale_ones(bot);
    return study;
}

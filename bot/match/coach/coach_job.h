/* Slow thinking that no game has to wait for. It is done on the thread that gives way to all
 * others. */
#pragma once

#include "bot/host/bot.h"
#include "bot/host/runtime/crash_guard.h"
#include "storage/match/reviews.h"

typedef enum { JOB_REVIEW, JOB_LUCK, JOB_HINT, JOB_PUZZLE, JOB_GRADE } CoachJobKind;

typedef struct CoachJob CoachJob;

/* What one kind does. */
typedef struct {
    const char *name; /* for the log */
    SuspectJob suspect;
    void (*work_out)(CoachJob *task); /* on the worker */
    void (*save)(Bot *bot, const CoachJob *task);
    bool (*is_stale)(Bot *bot, const CoachJob *task); /* NULL if it never is */
} CoachMethod;

/* The first member of each kind's job. One that was cancelled or set aside has no result. */
struct CoachJob {
    Job job;
    CoachJobKind kind;
    const CoachMethod *method;
    RoundKey key; /* a puzzle's has its date for a game */
    int position; /* these two tell a round's hints apart */
    Seat seat;
    bool is_set_aside; /* it has crashed the bot three times */
    const Workers *workers;
    void (*save)(Bot *bot, const CoachJob *task);
};

/* Whether fewer than `most` jobs would go before one more of this chat's. */
bool coach_job_has_room(Bot *bot, ChatId chat, int most);

/* Takes over the task, whose chat, kind, method and key are set. It is dropped if the same one is
 * under way. */
void coach_job_start(Bot *bot, CoachJob *task);

/* The samples to take, of the `usual` number: a host that gives its robots very little time is
 * spared here too. */
int coach_job_samples(const Bot *bot, int usual);

/* For a job: whether the daemon is stopping, or nobody waits for it any more. */
bool coach_job_is_called_off(const CoachJob *task);

/* It runs out then. */
CpuBudget coach_job_budget(const CoachJob *task, int samples);

/* One that has been worked out, for the caller to save and free; or NULL. */
CoachJob *coach_job_take(Bot *bot);

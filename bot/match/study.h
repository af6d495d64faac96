/* Slow thinking that no game has to wait for. It is done on the thread that gives way to all
 * others. */
#pragma once

#include "bot/host/bot.h"
#include "bot/host/runtime/crash_guard.h"
#include "storage/match/reviews.h"

typedef enum { STUDY_REVIEW, STUDY_LUCK, STUDY_HINT } StudyKind;

typedef struct Study Study;

/* What one kind does. */
typedef struct {
    const char *name; /* for the log */
    SuspectJob suspect;
    void (*work_out)(Study *study); /* on the worker */
    void (*save)(Bot *bot, const Study *study);
    bool (*is_stale)(Bot *bot, const Study *study); /* NULL if it never is */
} StudyMethod;

/* The first member of each kind's job. One that was cancelled or set aside has no result. */
struct Study {
    Job job;
    StudyKind kind;
    const StudyMethod *method;
    RoundKey key;
    int position; /* these two tell a round's hints apart */
    Seat seat;
    bool is_set_aside; /* it has crashed the bot three times */
    const Workers *workers;
    void (*save)(Bot *bot, const Study *study);
};

/* Whether fewer than `most` jobs would go before one more of this chat's. */
bool study_has_room(Bot *bot, ChatId chat, int most);

/* Takes over the study, whose chat, kind, method and key are set. It is dropped if the same one is
 * under way. */
void study_start(Bot *bot, Study *study);

/* The samples to take, of the `usual` number: a host that gives its robots very little time is
 * spared here too. */
int study_samples(const Bot *bot, int usual);

/* For a job: whether the daemon is stopping, or nobody waits for it any more. */
bool study_is_called_off(const Study *study);

/* It runs out then. */
CpuBudget study_budget(const Study *study, int samples);

/* One that has been worked out, for the caller to save and free; or NULL. */
Study *study_take(Bot *bot);

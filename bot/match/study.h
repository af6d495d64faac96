/* Slow thinking that no game has to wait for. It is done on the thread that gives way to all
 * others. */
#pragma once

#include "bot/host/bot.h"
#include "storage/reviews.h"

typedef enum { STUDY_REVIEW, STUDY_LUCK, STUDY_HINT } StudyKind;

/* The first member of each kind's job. */
typedef struct Study Study;
struct Study {
    Job job;
    StudyKind kind;
    RoundKey key;
    void (*save)(Bot *bot, const Study *study);
};

/* The samples to take, of the `usual` number: a host that gives its robots very little time is
 * spared here too. */
int study_samples(const Bot *bot, int usual);

/* For a job: it runs out when the daemon stops. */
CpuBudget study_budget(const Workers *workers, int samples);

/* One that has been worked out, for the caller to save and free; or NULL. */
Study *study_take(Bot *bot);

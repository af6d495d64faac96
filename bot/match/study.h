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

/* Ends the thinking when the daemon stops. */
Interruption study_interruption(const Workers *workers);

/* One that has been worked out, for the caller to save and free; or NULL. */
Study *study_take(Bot *bot);

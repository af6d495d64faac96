/* Finds an update, a message or a job that crashes the daemon, and would do so at every start.
 * A crash notes what was in hand in a file. A kill runs no code, so it never counts. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Reads the notes of earlier crashes from `path`, and from now on adds to them. */
void crash_guard_install(const char *path);

/* An update's id, or one of the three below. */
typedef int64_t Suspect;

enum { NO_SUSPECT = -1 };

static inline Suspect crash_suspect_post(int64_t post_id)
{
    return NO_SUSPECT - post_id;
}

typedef enum {
    SUSPECT_REVIEW,
    SUSPECT_LUCK,
    SUSPECT_HINT,
    SUSPECT_ROBOT,
    SUSPECT_IMPORT,
    SUSPECT_PUZZLE,
    SUSPECT_GRADE
} SuspectJob;

/* `part` is a round or a position of the game. */
static inline Suspect crash_suspect_job(SuspectJob job, int64_t game, int part)
{
    uint64_t number = (uint64_t)game << 24 | ((uint64_t)part & 0xfffff) << 4 | job;
    return INT64_MIN + (int64_t)(number & INT64_MAX / 2);
}

/* Names what this thread is working on. */
void crash_guard_hold(Suspect suspect);

/* Whether it was in hand at three crashes in a row; or for a job, at any three. */
bool crash_guard_blames(Suspect suspect);

/* Call when a batch has been committed: the crashes before it are no longer in a row. Those of
 * jobs still count, since batches go through while a job is on its way to a crash. */
void crash_guard_forget(void);

/* Call when a job is done with. */
void crash_guard_forget_job(Suspect job);

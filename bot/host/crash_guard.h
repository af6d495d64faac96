/* Finds an update or a message that crashes the daemon, and would do so at every start.
 * A crash notes what was in hand in a file. A kill runs no code, so it never counts. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Reads the notes of earlier crashes from `path`, and from now on adds to them. */
void crash_guard_install(const char *path);

/* An update's id, or one of the two below. */
typedef int64_t Suspect;

enum { NO_SUSPECT = -1 };

static inline Suspect crash_suspect_post(int64_t post_id)
{
    return NO_SUSPECT - post_id;
}

/* Names what this thread is working on. */
void crash_guard_hold(Suspect suspect);

/* Whether it was in hand at three crashes in a row. */
bool crash_guard_blames(Suspect suspect);

/* Call when a batch has been committed: the crashes before it are no longer in a row. */
void crash_guard_forget(void);

/* Finds an update that crashes the daemon, which Telegram would otherwise send for ever.
 * A crash notes the update in hand in a file. A kill runs no code, so it never counts. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Reads the notes of earlier crashes from `path`, and from now on adds to them. */
void crash_guard_install(const char *path);

enum { NO_UPDATE = -1 };

/* Names the update that this thread is working on. */
void crash_guard_hold(int64_t update_id);

/* Whether it was in hand at three crashes in a row. */
bool crash_guard_blames(int64_t update_id);

/* Call when a batch has been committed: the crashes before it are no longer in a row. */
void crash_guard_forget(void);

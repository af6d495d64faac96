/* Small files beside the database that say when something last happened. The time is the file's
 * own, so a mark takes no room, and can be set while the disk is full. */
#pragma once

#include <stdbool.h>

#include "storage/types.h"

typedef enum {
    MARK_BACKUP_GOOD,
    MARK_BACKUP_FAILED,    /* gone again after a good one */
    MARK_BACKUP_ELSEWHERE, /* the last one that left the database's disk; its words say where to */
    MARK_TOLD_OF_BACKUP,
    MARK_TOLD_OF_DISK,
} Mark;

/* `words` may be NULL, and are kept only if there is room. False if not even the time was kept. */
bool marks_set(const char *db, Mark mark, Instant at, const char *words);

void marks_remove(const char *db, Mark mark);

/* 0 if it is not set. */
Instant marks_time(const char *db, Mark mark);

/* Fit to be shown, or NULL if there are none. The caller frees them. */
char *marks_words(const char *db, Mark mark);

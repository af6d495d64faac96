/* Small files beside the database that say when something last happened. The time is the file's
 * own, so a stamp takes no room, and can be set while the disk is full. */
#pragma once

#include <stdbool.h>

#include "storage/types.h"

typedef enum {
    STAMP_BACKUP_GOOD,
    STAMP_BACKUP_FAILED,    /* gone again after a good one */
    STAMP_BACKUP_ELSEWHERE, /* the last one that left the database's disk; its words say where to */
    STAMP_TOLD_OF_BACKUP,
    STAMP_TOLD_OF_DISK,
} Stamp;

/* `words` may be NULL, and are kept only if there is room. False if not even the time was kept. */
bool stamps_set(const char *db, Stamp stamp, Instant at, const char *words);

void stamps_remove(const char *db, Stamp stamp);

/* 0 if it is not set. */
Instant stamps_time(const char *db, Stamp stamp);

/* Fit to be shown, or NULL if there are none. The caller frees them. */
char *stamps_words(const char *db, Stamp stamp);

/* What is known of a database's backups. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "storage/types.h"

/* A time of 0 is never. */
typedef struct {
    Instant good_at;
    char *good_file;   /* or NULL */
    Instant failed_at; /* since the last good one */
    char *failure;     /* why, if one has failed */
    bool are_overdue;  /* the timer has made some, but not last night's */
} Backups;

#define BACKUPS_OVERDUE                                                                            \
    "the daily backup is overdue. See `systemctl status dominobot-backup dominobot-backup.timer`."

Backups backups_look(const char *db, Instant now);

void backups_clear(Backups *backups);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Backups, backups_clear)

/* The status file, by which a running daemon shows `dominobot status` that it is well.
 *
 * It is in /dev/shm, which is memory. So it lets a disk sleep, and works when that is full. */
#pragma once

#include <stdbool.h>

#include "storage/types.h"

typedef struct {
    Instant polled_at; /* when a poll last went well */
    bool disk_fault;   /* the database cannot be written */
    int web_port;      /* where the touch table listens */
    int web_fault;     /* or the errno that kept it from listening */
    int web_pages;     /* how many pages wait for a move */
} LiveStatus;

/* For the daemon that holds the database. `shown` is what it wrote last: it is brought up to date,
 * and nothing is written if it already was. */
void status_file_write(const char *db, LiveStatus live, LiveStatus *shown);
void status_file_remove(const char *db);

/* All zeroes unless a daemon holds the database. */
LiveStatus status_file_read(const char *db);

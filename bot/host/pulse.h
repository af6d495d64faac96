/* How a running daemon shows `dominobot status` that it is well, without writing to the disk.
 *
 * It holds locks on an empty file beside the database, and the length of each lock is a number
 * or a time. The kernel keeps them in memory, shows them to whoever may read the file, and drops
 * them when the daemon dies. So they let a disk sleep, work when it is full, and are never stale.
 */
#pragma once

#include "storage/types.h"

typedef enum {
    PULSE_STARTED,
    PULSE_POLLED,     /* when a poll last went well */
    PULSE_DISK_FAULT, /* shown for as long as the database cannot be written */
    PULSE_WEB_PORT,   /* these three are numbers: where the touch table listens, */
    PULSE_WEB_FAULT,  /* or the errno that kept it from listening */
    PULSE_WEB_PAGES,  /* how many pages wait for a move */
    PULSE_SIGNS,
} PulseSign;

typedef struct {
    int file; /* -1 if it could not be made */
    int64_t shown[PULSE_SIGNS];
} Pulse;

/* For the daemon that holds the database. */
Pulse pulse_open(const char *db);
void pulse_close(Pulse *pulse);

/* An `at` of 0 takes the sign down. It costs nothing unless the second has changed. */
void pulse_show(Pulse *pulse, PulseSign sign, Instant at);
void pulse_show_number(Pulse *pulse, PulseSign sign, int64_t number);

/* 0 if no daemon shows that sign. */
Instant pulse_read(const char *db, PulseSign sign);
int64_t pulse_read_number(const char *db, PulseSign sign);

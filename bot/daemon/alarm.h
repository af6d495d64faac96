/* Tells the host, in private, that a backup or the disk has failed. It needs
 * no database, and says each of the two at most about once a day, across restarts too. */
#pragma once

#include "bot/telegram/detached.h"

typedef enum { TROUBLE_DISK, TROUBLE_BACKUP, TROUBLES } Trouble;

/* Zero it, and set `config` and `host`. It must stay where it is until its Api has been freed. */
typedef struct {
    const Config *config;
    int64_t host; /* or 0 */
    bool is_waiting[TROUBLES];
    Instant told_at[TROUBLES]; /* as the stamps say, which a failing disk may not keep */
    Instant looked_at;
    Instant overdue_since; /* as far as this daemon has seen; or 0 */

    bool is_sending;
    Trouble sending;
    Instant pause;    /* after the latest try that failed */
    Instant retry_at; /* in ticks */
} Alarm;

/* The database cannot be written just now. */
void alarm_note_disk_fault(Alarm *alarm);

/* Looks for a backup that has failed, and now and then for one that is overdue or a disk that is
 * full: on a full disk, systemd cannot even start the backup. It writes nothing. */
void alarm_look_around(Alarm *alarm);

/* Starts a message, if one is due. */
void alarm_send(Alarm *alarm, Api *api);

/* For a daemon that cannot even start on its disk. Waits for the message to go. */
void alarm_tell_of_failed_start(const Config *config, int64_t host);

/* Sends a trial message and waits. Returns NULL, or a sentence that the caller frees. */
char *alarm_try(const Config *config, int64_t host);

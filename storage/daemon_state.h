/* What the daemon remembers about itself. */
#pragma once

#include "storage/db/db.h"
#include "storage/types.h"

/* Whether the server has ephemeral messages. Stored by number. */
typedef enum { PANELS_UNTRIED, PANELS_WORK, PANELS_MISSING } PanelSupport;

typedef struct {
    int64_t id;
    int64_t owner;    /* the bot whose games these are; 0 until Telegram has accepted a token */
    Instant alive_at; /* when it was last known to hear Telegram */
    PanelSupport panels;
    Instant panels_tried_at;
    Instant panels_counted_at; /* when the server was last seen to count them in a group's budget */
    int64_t profile_digest;    /* of the commands and descriptions that Telegram has been given */
    char username[USERNAME_SIZE];
    int64_t host_user;     /* who opened the first link; the setting outranks it */
    int64_t backup_to;     /* the host who asked for the weekly backup, or 0 */
    Instant backup_due_at; /* of that one */
    bool must_list_chats;  /* an upgrade has decided which are kept, and the log is yet to say */
} DaemonState;

DaemonState daemon_state_load(Db *db);
void daemon_state_save(Db *db, DaemonState *state);

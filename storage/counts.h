/* What the host is told about a database. */
#pragma once

#include "storage/db/db.h"
#include "storage/types.h"

typedef struct {
    int64_t open_tables; /* lobbies and matches */
    int64_t queue;       /* messages and edits whose time has come, and that are yet to be sent */
    Instant alive_at;    /* when the daemon last noted that it heard Telegram */
} Counts;

Counts counts_load(Db *db, Instant now);

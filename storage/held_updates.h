/* Updates that wait for an answer from Telegram. It will not send them again after a restart. */
#pragma once

#include <glib.h>

#include "storage/db/db.h"

void held_updates_add(Db *db, int64_t id, const char *json);
void held_updates_remove(Db *db, int64_t id);

/* Their ids in order, and the text of one, each for the caller to free. */
GArray *held_updates_list(Db *db);
char *held_updates_load(Db *db, int64_t id);

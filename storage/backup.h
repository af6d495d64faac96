/* Backups. Each function returns NULL on success, or else a sentence for the host, which the
 * caller frees. */
#pragma once

#include "storage/db.h"
#include "storage/types.h"

/* Writes all that has been committed to a new file that only its owner can read. The file appears
 * whole or not at all, and one that exists is refused. */
char *backup_write(Db *db, const char *target);

/* Makes a copy of `backup` the database at `path`, with every open table to be posted anew. What
 * was at `path`, damaged or not, is renamed to `aside`. Nothing changes if the database is in use,
 * or the backup is damaged or another bot's. */
char *backup_restore(const char *backup, const char *path, const char *aside, Instant now);

/* Backups. A function that writes returns NULL, or else a sentence for the host, which the
 * caller frees. */
#pragma once

#include <glib.h>

#include "storage/db/db.h"
#include "storage/types.h"

/* Writes all that has been committed to a new file that only its owner can read. The file appears
 * whole or not at all, and one that exists is refused. */
char *backup_write(Db *db, const char *target);

/* The same as the bytes of such a file, or NULL if it is damaged or would be larger than `most`. */
GBytes *backup_in_memory(Db *db, size_t most);

/* Changes the copy that is about to become the database, within a transaction. */
typedef struct {
    void (*apply)(Db *db, void *context);
    void *context;
} Amendment;

/* Makes a copy of `backup` the database at `path`. What
 * was at `path`, damaged or not, is renamed to `kept_as`. Nothing changes if the database is in
 * use, or the backup is damaged or another bot's. */
char *backup_restore(const char *backup, const char *path, const char *kept_as,
                     Amendment amendment);

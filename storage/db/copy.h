/* Whole, durable copies of an open database, and getting rid of old ones. */
#pragma once

#include "storage/db/db.h"
#include "storage/types.h"

/* Writes all that has been committed to `target`, which only its owner can read. The file appears
 * whole or not at all. Returns NULL, or the reason, which lasts until the database is next used. */
const char *copy_database(Db *db, const char *target);

/* Makes a rename durable. Not every file system can, and then there is nothing else to do. */
void copy_sync_folder_of(const char *path);

/* When root makes a file in another user's folder, that user must still be able to use it. Gives
 * `file` the owner of `database`, or of the folder if the database is new. False if that fails. */
bool copy_hand_over(const char *file, const char *database);

/* Deletes the partial files that were left when copies were killed, of those in the folder whose
 * names start so. One that is still being written stays. */
void copies_sweep(const char *folder, const char *prefix);

/* The bot's own copies lie beside the database: from before an upgrade, or a restore. */
enum { COPIES_LAST_DAYS = 14 };

/* These delete them: those whose days are over, or all. False if one could not be deleted. */
bool copies_expire(const char *db_path, Instant now);
bool copies_remove_all(const char *db_path);

/* A name with the time in it, which sorts by age: it is in UTC. The caller frees it. */
char *copies_stamp(const char *prefix, const char *suffix);

/* When a file was made, by a stamp such as 20261225-041207 at the start of `stamp`; or NEVER. */
Instant copies_read_stamp(const char *stamp);

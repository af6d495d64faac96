/* Whole, durable copies of an open database, for storage/ alone. */
#pragma once

#include "storage/db.h"

/* Writes all that has been committed to `target`, which only its owner can read. The file appears
 * whole or not at all. Returns NULL, or the reason, which lasts until the database is next used. */
const char *copy_database(Db *db, const char *target);

/* Makes a rename durable. Not every file system can, and then there is nothing else to do. */
void copy_sync_folder_of(const char *path);

/* When root makes a file in another user's folder, that user must still be able to use it. Gives
 * `file` the owner of `database`, or of the folder if the database is new. False if that fails. */
bool copy_hand_over(const char *file, const char *database);

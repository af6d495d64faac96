/* Whole, durable copies of an open database, for storage/ alone. */
#pragma once

#include "storage/db.h"

/* Writes all that has been committed to `target`, which only its owner can read. The file appears
 * whole or not at all. Returns NULL, or the reason, which lasts until the database is next used. */
const char *copy_database(Db *db, const char *target);

/* Makes a rename durable. Not every file system can, and then there is nothing else to do. */
void copy_sync_folder_of(const char *path);

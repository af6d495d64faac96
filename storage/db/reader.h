/* Reading a database without taking it over, which is safe while a bot is using it. */
#pragma once

#include "storage/db/db.h"
#include "storage/db/schema.h"

/* As db_open(), but it never creates, upgrades or changes the file. An `owner` of 0 accepts any. */
Db *reader_open(const char *path, int64_t owner, char **problem);

/* The same, for a small change beside a running bot. The file must be in today's format. */
Db *reader_open_to_write(const char *path, char **problem);

/* What reader_open() gives may be in an older format, which the rest of storage/ cannot read. This
 * takes it over, and returns it if it is up to date, or else an upgraded copy that is gone once
 * closed. A NULL `db` is passed on. On a failure it returns NULL and sets `*problem`. */
Db *reader_upgrade(Db *db, const char *path, const Schema *schema, char **problem);

/* Reads every page. NULL if all is well, or else a sentence for the host, which the caller frees.
 */
char *reader_find_damage(Db *db, const char *path);

/* Reading a database without taking it over, which is safe while a bot is using it. */
#pragma once

#include "storage/db.h"

/* As db_open(), but it never creates, upgrades or changes the file. An `owner` of 0 accepts any. */
Db *reader_open(const char *path, int64_t owner, char **problem);

/* Reads every page. NULL if all is well, or else a sentence for the host, which the caller frees.
 */
char *reader_find_damage(Db *db, const char *path);

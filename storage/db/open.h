/* Opening a database: its lock, its owner, and upgrades. */
#pragma once

#include "storage/db/db.h"
#include "storage/db/schema.h"

/* Stands for the terminal game where a bot's id is asked for. */
enum { DB_TERMINAL_OWNER = -1 };

/* Opens the file for this process alone, creating or upgrading it as needed. A file that is in
 * use, from a newer version, or claimed by a bot other than `owner` is refused and left untouched:
 * the result is then NULL, and `*problem` a sentence for the host, to be freed with g_free(). */
Db *db_open(const char *path, int64_t owner, char **problem);

typedef struct {
    char *problem;
    bool may_pass; /* the disk is full or failing */
} DbRefusal;

/* db_open(), for a caller that can try again later. */
Db *db_try_open(const char *path, int64_t owner, DbRefusal *refusal);

/* db_open(), up to the given schema. */
Db *db_open_schema(const char *path, int64_t owner, const Schema *schema, char **problem);

/* Why this open file cannot be used by `owner` (0: by anyone), or NULL. It only reads.
 * The caller frees the sentence. */
char *db_objection(Db *db, const char *path, int64_t owner, const Schema *schema);

/* The bot whose games these are, or 0. It reads every format. */
int64_t db_owner(Db *db);

/* Runs the migrations that follow the format `from`, in one transaction. For storage/ alone. */
bool db_upgrade(Db *db, int from, const Schema *schema);

/* Whether a program holds the file as db_open() does. Call it only while this process does not
 * have the database open, since closing a file drops SQLite's locks on it. */
bool db_is_in_use(const char *path);

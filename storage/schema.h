/* The format of the database, and the steps from each version to the next. */
#pragma once

#include "storage/db.h"

/* In the file's header: "DOMI". */
enum { SCHEMA_APPLICATION_ID = 0x444f4d49 };

typedef struct {
    const char *const *const *migrations; /* migration n leads to version n + 1; NULL ends each */
    int version;
} Schema;

extern const Schema SCHEMA;

/* db_open(), up to the given schema. */
Db *db_open_schema(const char *path, int64_t owner, const Schema *schema, char **problem);

/* Why this open file cannot be used by `owner` (0: by anyone), or NULL. It only reads.
 * The caller frees the sentence. */
char *schema_objection(Db *db, const char *path, int64_t owner, const Schema *schema);

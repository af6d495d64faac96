/* The format of the database, and the steps from each version to the next. */
#pragma once

/* In the file's header: "DOMI". */
enum { SCHEMA_APPLICATION_ID = 0x444f4d49 };

typedef struct {
    const char *const *const *migrations; /* migration n leads to version n + 1; NULL ends each */
    int version;
} Schema;

extern const Schema SCHEMA;

/* An open database, and its transactions.
 *
 * Callers do not check each statement. The first failure sticks: from then on writes do nothing
 * and reads find nothing, until db_commit() rolls back and says so. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Db Db;

void db_close(Db *db);

typedef enum {
    DB_DURABLE, /* on the disk when committed */
    DB_RELAXED, /* survives a crash, but a power cut may undo it: for what is safe to do twice */
} Durability;

void db_begin(Db *db, Durability durability);

/* False if anything failed since db_begin(); nothing is then kept. */
bool db_commit(Db *db);

/* A step is a part of a transaction that may be refused alone, as by a constraint: db_end_step()
 * then undoes it and returns false. A fault of the disk still fails the whole transaction. */
void db_begin_step(Db *db);
bool db_end_step(Db *db);

/* Moves the log into the database and truncates it. False at once if a reader is in the way. */
bool db_empty_log(Db *db);

bool db_failed(const Db *db);

/* What the latest failure was. It holds no stored value. */
const char *db_error(const Db *db);

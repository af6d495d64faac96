#include "storage/db/db.h"

#include "storage/db/sql.h"

void db_close(Db *db)
{
    if (db)
        sql_close(db);
}

bool db_failed(const Db *db)
{
    return db->failure != SQLITE_OK;
}

const char *db_error(const Db *db)
{
    return db->error;
}

void db_begin(Db *db, Durability durability)
{
    db->failure = SQLITE_OK;
    if ((durability == DB_RELAXED) != db->is_relaxed) {
        sql_script(db, durability == DB_DURABLE ? "PRAGMA synchronous = FULL"
                                                : "PRAGMA synchronous = NORMAL");
        if (!db_failed(db))
            db->is_relaxed = durability == DB_RELAXED;
    }
    /* `dominobot chats` writes too, and a transaction that has read cannot wait for it later. */
    sql_run(db, sqlite3_db_readonly(db->sqlite, "main") ? "BEGIN" : "BEGIN IMMEDIATE", NULL);
}

bool db_commit(Db *db)
{
    sql_run(db, "COMMIT", NULL);
    if (!db_failed(db))
        return true;
    if (!sqlite3_get_autocommit(db->sqlite))
        sqlite3_exec(db->sqlite, "ROLLBACK", NULL, NULL, NULL);
    /* On a full disk, a checkpoint lets the log start over in the space that it already has. */
    sqlite3_wal_checkpoint(db->sqlite, NULL);
    db->failure = SQLITE_OK;
    return false;
}

void db_begin_step(Db *db)
{
    sql_run(db, "SAVEPOINT step", NULL);
}

bool db_end_step(Db *db)
{
    int failure = db->failure;
    bool refused = failure == SQLITE_ERROR || failure == SQLITE_CONSTRAINT ||
                   failure == SQLITE_MISMATCH || failure == SQLITE_TOOBIG;
    if (refused) {
        db->failure = SQLITE_OK;
        sql_run(db, "ROLLBACK TO step", NULL);
    }
    sql_run(db, "RELEASE step", NULL);
    return !refused;
}

bool db_empty_log(Db *db)
{
    int patience = (int)sql_integer(db, "PRAGMA busy_timeout", NULL);
    sqlite3_busy_timeout(db->sqlite, 0);
    int result =
        sqlite3_wal_checkpoint_v2(db->sqlite, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    sqlite3_busy_timeout(db->sqlite, patience);
    return result == SQLITE_OK;
}

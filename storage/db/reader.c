#include "storage/db/reader.h"

#include <errno.h>
#include <unistd.h>

#include "storage/db/open.h"
#include "storage/db/sql.h"

enum { BUSY_TIMEOUT_MS = 5000 };

static Db *open_beside(const char *path, int64_t owner, int mode, char **problem)
{
    if (access(path, R_OK) != 0) {
        *problem =
            g_strdup_printf("cannot read the database %s: %s. Check its name and permissions.",
                            path, g_strerror(errno));
        return NULL;
    }
    g_autofree char *file = g_canonicalize_filename(path, NULL);
    sqlite3 *sqlite = NULL;
    sqlite3_open_v2(file, &sqlite, mode | SQLITE_OPEN_NOMUTEX, NULL);
    sqlite3_busy_timeout(sqlite, BUSY_TIMEOUT_MS);
    Db *db = sql_adopt(sqlite, -1);

    *problem = db_objection(db, path, owner, &SCHEMA);
    if (!*problem && sql_integer(db, "PRAGMA user_version", NULL) == 0)
        *problem = g_strdup_printf("the database %s is empty. Check its name.", path);
    if (*problem) {
        db_close(db);
        return NULL;
    }
    return db;
}

Db *reader_open(const char *path, int64_t owner, char **problem)
{
    return open_beside(path, owner, SQLITE_OPEN_READONLY, problem);
}

Db *reader_open_to_write(const char *path, char **problem)
{
    Db *db = open_beside(path, 0, SQLITE_OPEN_READWRITE, problem);
    if (db && sql_integer(db, "PRAGMA user_version", NULL) < SCHEMA.version) {
        *problem =
            g_strdup_printf("the database %s is yet to be upgraded. Restart the bot first.", path);
        db_close(db);
        return NULL;
    }
    if (db)
        sql_script(db, "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON");
    return db;
}

/* A database without a name is kept in memory while it is small, and in a private file after. */
static Db *temporary_copy(Db *db)
{
    sqlite3 *sqlite = NULL;
    sqlite3_open_v2("", &sqlite, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL);
    Db *copy = sql_adopt(sqlite, -1);
    sql_script(copy, "PRAGMA foreign_keys = OFF");
    sqlite3_backup *copying = sqlite3_backup_init(sqlite, "main", db->sqlite, "main");
    int result = copying ? sqlite3_backup_step(copying, -1) : sqlite3_errcode(sqlite);
    sqlite3_backup_finish(copying);
    if (result != SQLITE_DONE) {
        copy->failure = result;
        g_strlcpy(copy->error, sqlite3_errstr(result), sizeof copy->error);
    }
    return copy;
}

Db *reader_upgrade(Db *db, const char *path, const Schema *schema, char **problem)
{
    if (!db || sql_integer(db, "PRAGMA user_version", NULL) >= schema->version)
        return db;
    Db *copy = temporary_copy(db);
    db_close(db);
    /* Asked again, since a bot may have upgraded the file in the meantime. */
    int version = (int)sql_integer(copy, "PRAGMA user_version", NULL);
    if (!db_failed(copy) && db_upgrade(copy, version, schema))
        return copy;
    *problem = g_strdup_printf(
        "cannot upgrade a temporary copy of the database %s: %s. Make room in /var/tmp, or start the bot first.",
        path, db_error(copy));
    db_close(copy);
    return NULL;
}

char *reader_find_damage(Db *db, const char *path)
{
    Rows rows = sql_query(db, "PRAGMA integrity_check(1)", NULL);
    bool sound = sql_next(&rows) && g_str_equal(sql_column_text(&rows, 0), "ok");
    sql_stop(&rows);
    if (sound)
        return NULL;
    if (db_failed(db) && db->failure != SQLITE_CORRUPT)
        return g_strdup_printf("cannot check the database %s: %s. Try again.", path, db_error(db));
    return g_strdup_printf("the database %s is damaged. Restore an earlier backup.", path);
}

#include "storage/db/open.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/file.h>
#include <unistd.h>

#include "storage/db/copy.h"
#include "storage/db/sql.h"

enum { BUSY_TIMEOUT_MS = 250, LOCK_TRIES = 20, LOCK_PAUSE_US = 10000 };

/* db_is_in_use() holds the lock for an instant, which must not keep a bot from starting. */
static bool take_lock(int file)
{
    for (int tries = 1; flock(file, LOCK_EX | LOCK_NB) != 0; tries++) {
        if (errno != EWOULDBLOCK || tries == LOCK_TRIES)
            return false;
        g_usleep(LOCK_PAUSE_US);
    }
    return true;
}

bool db_is_in_use(const char *path)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    bool in_use = flock(file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(file);
    return in_use;
}

/* The file holds every hand, so only its owner may read it. */
static int lock_file(const char *path, char **problem)
{
    bool is_new = !g_file_test(path, G_FILE_TEST_EXISTS);
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock < 0) {
        *problem = g_strdup_printf(
            "cannot write the database %s: %s. Give this user a folder to write in, and name it with --db or the db setting.",
            path, g_strerror(errno));
    } else if (!take_lock(lock)) {
        *problem =
            errno == EWOULDBLOCK
                ? g_strdup_printf(
                      "another dominobot is using the database %s. Stop that one first.", path)
                : g_strdup_printf("cannot lock the database %s: %s. Keep it on a local disk.", path,
                                  g_strerror(errno));
        close(lock);
        return -1;
    } else if (is_new) {
        copy_hand_over(path, path);
    }
    return lock;
}

static char *owner_objection(const char *path, int64_t found, int64_t owner)
{
    if (!found || !owner || found == owner)
        return NULL;
    if (found == DB_TERMINAL_OWNER)
        return g_strdup_printf("%s holds the terminal game. Give the bot another --db.", path);
    if (owner == DB_TERMINAL_OWNER)
        return g_strdup_printf("%s belongs to a bot. Give the terminal game another --db.", path);
    return g_strdup_printf("the database %s belongs to bot %" PRId64
                           ", but the token is bot %" PRId64
                           "'s. Use that bot's token, or another --db.",
                           path, found, owner);
}

int64_t db_owner(Db *db)
{
    return sql_integer(db, "SELECT owner FROM daemon", NULL);
}

char *db_objection(Db *db, const char *path, int64_t owner, const Schema *schema)
{
    int64_t application = sql_integer(db, "PRAGMA application_id", NULL);
    int64_t version = sql_integer(db, "PRAGMA user_version", NULL);
    bool empty = sql_integer(db, "SELECT count(*) FROM sqlite_schema", NULL) == 0;
    bool ours = application == SCHEMA_APPLICATION_ID && version > 0;
    if (ours && version > schema->version)
        return g_strdup_printf("the database %s is from a newer dominobot (format %" PRId64
                               "; this one reads up to %d). Upgrade, or restore an older backup.",
                               path, version, schema->version);
    int64_t found = ours ? db_owner(db) : 0;
    if (db_failed(db))
        return g_strdup_printf(
            "cannot read the database %s: %s. Check the path and its folder's permissions, or restore a backup.",
            path, db_error(db));
    if (!ours && (!empty || version != 0))
        return g_strdup_printf("%s is not a dominobot database. Name another with --db.", path);
    return owner_objection(path, found, owner);
}

static char *back_up_version(Db *db, const char *path, int version)
{
    g_autofree char *backup = g_strdup_printf("%s.before-v%d", path, version + 1);
    const char *why = copy_database(db, backup);
    if (!why) {
        copy_hand_over(backup, path);
        return NULL;
    }
    return g_strdup_printf(
        "cannot back up the database to %s before upgrading it: %s. Make room there and start again.",
        backup, why);
}

bool db_upgrade(Db *db, int from, const Schema *schema)
{
    /* IMMEDIATE finds out now whether the database can be written. */
    sql_script(db, "BEGIN IMMEDIATE");
    for (int version = from; version < schema->version; version++) {
        for (const char *const *step = schema->migrations[version]; *step; step++)
            sql_script(db, *step);
        g_autofree char *stamp =
            g_strdup_printf("PRAGMA application_id = %d; PRAGMA user_version = %d",
                            SCHEMA_APPLICATION_ID, version + 1);
        sql_script(db, stamp);
    }
    return db_commit(db);
}

static void sweep_partial_copies(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *prefix = g_strconcat(name, ".before-", NULL);
    copies_sweep(folder, prefix);
}

static char *migrate(Db *db, const char *path, const Schema *schema)
{
    sweep_partial_copies(path);
    /* A move changes a short row in each of a dozen pages, so small pages are quicker to sync. */
    sql_script(db, "PRAGMA page_size = 1024; PRAGMA wal_autocheckpoint = 4000;"
                   "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                   "PRAGMA journal_size_limit = 8388608; PRAGMA foreign_keys = OFF;"
                   "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY");
    int version = (int)sql_integer(db, "PRAGMA user_version", NULL);
    if (version > 0 && version < schema->version) {
        char *problem = back_up_version(db, path, version);
        if (problem)
            return problem;
    }
    bool committed = db_upgrade(db, version, schema);
    /* Only now, or a migration that rebuilds a table would delete the rows that refer to it. */
    sql_script(db, "PRAGMA foreign_keys = ON");
    if (committed && !db_failed(db))
        return NULL;
    return g_strdup_printf(
        "cannot write the database %s: %s. Check that its folder is writable and the disk has room.",
        path, db_error(db));
}

/* A commit that fails clears the failure, and leaves only its words. */
static bool was_failed_by_disk(const Db *db)
{
    return g_str_equal(db_error(db), sqlite3_errstr(SQLITE_FULL)) ||
           g_str_equal(db_error(db), sqlite3_errstr(SQLITE_IOERR));
}

static Db *open_file(const char *path, int64_t owner, const Schema *schema, DbRefusal *refusal)
{
    char **problem = &refusal->problem;
    int lock = lock_file(path, problem);
    if (lock < 0)
        return NULL;
    /* Made absolute, so that SQLite cannot take it for a URI or for ":memory:". */
    g_autofree char *folder = g_get_current_dir();
    g_autofree char *file = g_build_filename(g_path_is_absolute(path) ? "/" : folder, path, NULL);
    sqlite3 *sqlite = NULL;
    /* Counting takes a lock for each allocation. Once SQLite has started, this does nothing. */
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    sqlite3_open_v2(file, &sqlite, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL);
    sqlite3_busy_timeout(sqlite, BUSY_TIMEOUT_MS);
    Db *db = sql_adopt(sqlite, lock);

    *problem = db_objection(db, path, owner, schema);
    if (*problem)
        sqlite3_db_config(sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    else
        *problem = migrate(db, path, schema);
    if (*problem) {
        refusal->may_pass = was_failed_by_disk(db);
        db_close(db);
        return NULL;
    }
    return db;
}

Db *db_open_schema(const char *path, int64_t owner, const Schema *schema, char **problem)
{
    DbRefusal refusal = {0};
    Db *db = open_file(path, owner, schema, &refusal);
    *problem = refusal.problem;
    return db;
}

Db *db_try_open(const char *path, int64_t owner, DbRefusal *refusal)
{
    *refusal = (DbRefusal){0};
    return open_file(path, owner, &SCHEMA, refusal);
}

Db *db_open(const char *path, int64_t owner, char **problem)
{
    return db_open_schema(path, owner, &SCHEMA, problem);
}

#include "storage/backup.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "storage/db/copy.h"
#include "storage/db/open.h"
#include "storage/db/reader.h"
#include "storage/db/sql.h"
#include "storage/erasure_log.h"

char *backup_write(Db *db, const char *target)
{
    if (access(target, F_OK) == 0)
        return g_strdup_printf("%s exists already. Choose another name.", target);
    const char *why = copy_database(db, target);
    if (!why)
        return NULL;
    return g_strdup_printf(
        "cannot write %s: %s. Check that its folder exists, is writable and has room.", target,
        why);
}

GBytes *backup_in_memory(Db *db, size_t most)
{
    enum { WRITE_VERSION = 18, READ_VERSION = 19, WITHOUT_WAL = 1 };
    int64_t expected = sql_integer(
        db, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size", NULL);
    if ((uint64_t)expected > most)
        return NULL;
    g_autofree char *damage = reader_find_damage(db, "");
    sqlite3_int64 size = 0;
    unsigned char *bytes = damage ? NULL : sqlite3_serialize(db->sqlite, "main", &size, 0);
    if (!bytes)
        return NULL;
    /* So that reading the file needs no others beside it. */
    bytes[WRITE_VERSION] = bytes[READ_VERSION] = WITHOUT_WAL;
    return g_bytes_new_with_free_func(bytes, (gsize)size, sqlite3_free, bytes);
}

/* 0 if there is no database at `path` that can say. */
static int64_t owner_of(const char *path)
{
    g_autofree char *problem = NULL;
    Db *db = reader_open(path, 0, &problem);
    int64_t owner = db ? db_owner(db) : 0;
    db_close(db);
    return owner;
}

static char *copy_if_sound(const char *backup, const char *path, const char *copy)
{
    int64_t theirs = owner_of(backup);
    int64_t ours = owner_of(path);
    if (theirs && ours && theirs != ours)
        return g_strdup_printf("%s is not a backup of the bot that uses %s. Choose another backup, "
                               "or another --db.",
                               backup, path);
    char *problem = NULL;
    Db *db = reader_open(backup, 0, &problem);
    if (db)
        problem = reader_find_damage(db, backup);
    if (!problem)
        db = reader_upgrade(db, backup, &SCHEMA, &problem);
    if (!problem)
        problem = backup_write(db, copy);
    db_close(db);
    return problem;
}

static char *amend(const char *copy, Amendment amendment)
{
    char *problem = NULL;
    Db *db = db_open(copy, 0, &problem);
    if (!db)
        return problem;
    db_begin(db, DB_DURABLE);
    amendment.apply(db, amendment.context);
    /* Leaving WAL mode puts everything into the one file that is about to be renamed. */
    bool committed = db_commit(db) && erasure_log_scrub_alone(db);
    sql_script(db, "PRAGMA journal_mode = DELETE");
    if (!committed || db_failed(db))
        problem = g_strdup_printf("cannot write %s: %s. Make room there.", copy, db_error(db));
    db_close(db);
    return problem;
}

/* A database's log moves with it: it holds its latest moves, and would corrupt any other. */
static bool move_database(const char *from, const char *to)
{
    g_autofree char *index = g_strconcat(from, "-shm", NULL);
    g_autofree char *from_log = g_strconcat(from, "-wal", NULL);
    g_autofree char *to_log = g_strconcat(to, "-wal", NULL);
    unlink(index);
    return (rename(from, to) == 0 || errno == ENOENT) &&
           (rename(from_log, to_log) == 0 || errno == ENOENT);
}

static char *swap_in(const char *copy, const char *path, const char *kept_as)
{
    if (access(kept_as, F_OK) == 0)
        return g_strdup_printf("%s exists already. Move it away and try again.", kept_as);
    if (copy_hand_over(copy, path) && move_database(path, kept_as) && rename(copy, path) == 0) {
        copy_sync_folder_of(path);
        return NULL;
    }
    const char *why = g_strerror(errno);
    move_database(kept_as, path);
    return g_strdup_printf("cannot replace %s: %s. Check its folder's permissions.", path, why);
}

static char *restore_locked(const char *backup, const char *path, const char *kept_as,
                            Amendment amendment)
{
    g_autofree char *copy = g_strconcat(kept_as, ".new", NULL);
    char *problem = copy_if_sound(backup, path, copy);
    if (problem)
        return problem;
    problem = amend(copy, amendment);
    if (!problem)
        problem = swap_in(copy, path, kept_as);
    unlink(copy);
    return problem;
}

char *backup_restore(const char *backup, const char *path, const char *kept_as, Amendment amendment)
{
    int lock = open(path, O_RDWR | O_CLOEXEC);
    if (lock < 0 && errno != ENOENT)
        return g_strdup_printf("cannot replace %s: %s. Check its name and permissions.", path,
                               g_strerror(errno));
    char *problem = lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0
                        ? g_strdup_printf("a dominobot is using %s. Stop it first.", path)
                        : restore_locked(backup, path, kept_as, amendment);
    if (lock >= 0)
        close(lock);
    return problem;
}

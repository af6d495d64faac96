#include "storage/db/copy.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "storage/db/sql.h"

void copy_sync_folder_of(const char *path)
{
    g_autofree char *name = g_path_get_dirname(path);
    int folder = open(name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

const char *copy_database(Db *db, const char *target)
{
    g_autofree char *absolute = g_canonicalize_filename(target, NULL);
    g_autofree char *partial = g_strconcat(absolute, ".partial-XXXXXX", NULL);
    g_autofree char *folder = g_path_get_dirname(absolute);
    g_autofree char *name = g_path_get_basename(absolute);
    copies_sweep(folder, name);
    /* VACUUM INTO keeps the permissions of an empty file. */
    int file = g_mkstemp_full(partial, O_WRONLY | O_CLOEXEC, 0600);
    if (file < 0)
        return g_strerror(errno);
    flock(file, LOCK_EX | LOCK_NB); /* keeps it from being swept */
    sql_run(db, "VACUUM INTO ?1", WITH(TEXT(partial)));
    bool saved = !db_failed(db) && fsync(file) == 0 && rename(partial, target) == 0;
    const char *why = db_failed(db) ? db_error(db) : g_strerror(errno);
    close(file);
    if (!saved) {
        unlink(partial);
        return why;
    }
    copy_sync_folder_of(target);
    return NULL;
}

bool copy_hand_over(const char *file, const char *database)
{
    g_autofree char *folder = g_path_get_dirname(database);
    struct stat model;
    if (geteuid() != 0)
        return true;
    bool has_model = !g_str_equal(file, database) && stat(database, &model) == 0;
    return (has_model || stat(folder, &model) == 0) &&
           lchown(file, model.st_uid, model.st_gid) == 0;
}

static bool is_being_written(const char *partial)
{
    int file = open(partial, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    bool is_locked = file >= 0 && flock(file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (file >= 0)
        close(file);
    return is_locked;
}

void copies_sweep(const char *folder, const char *prefix)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (!g_str_has_prefix(name, prefix) || !g_pattern_match_simple("*.partial-??????", name))
            continue;
        g_autofree char *partial = g_build_filename(folder, name, NULL);
        g_autofree char *journal = g_strconcat(partial, "-journal", NULL);
        if (!is_being_written(partial)) {
            unlink(journal);
            unlink(partial);
        }
    }
}

char *copies_stamp(const char *prefix, const char *suffix)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *stamp = g_date_time_format(now, "%Y%m%d-%H%M%S");
    return g_strconcat(prefix, stamp, suffix, NULL);
}

Instant copies_read_stamp(const char *stamp)
{
    g_autofree char *text = g_strdelimit(g_strndup(stamp, strlen("20261225-041207")), "-", 'T');
    g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(text, utc);
    return time ? SECONDS(g_date_time_to_unix(time)) : NEVER;
}

/* What follows the database's name in that of a copy, or of a file that goes with one. */
static bool is_own_ending(const char *ending)
{
    return g_regex_match_simple("^\\.before-(v[0-9]+|restore-[0-9]{8}-[0-9]{6}(\\.new)?)"
                                "(\\.partial-\\w{6})?(-wal|-shm|-journal)?$",
                                ending, G_REGEX_RAW, 0);
}

/* A restore renames the old database, so that file's own time is older than the copy. */
static Instant made_at(const char *file, const char *ending)
{
    struct stat status;
    if (g_str_has_prefix(ending, ".before-restore-"))
        return copies_read_stamp(ending + strlen(".before-restore-"));
    return lstat(file, &status) == 0 ? SECONDS(status.st_mtime) : NEVER;
}

static bool remove_beside(const char *path, Instant made_by)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *own_name = g_path_get_basename(path);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    bool removed = listing != NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (!g_str_has_prefix(name, own_name) || !is_own_ending(name + strlen(own_name)))
            continue;
        g_autofree char *file = g_build_filename(folder, name, NULL);
        if (made_at(file, name + strlen(own_name)) > made_by)
            continue;
        removed &= unlink(file) == 0 || errno == ENOENT;
        copy_sync_folder_of(file);
    }
    return removed;
}

/* If the database is a link, an upgrade's copy is beside the link, and a restore's beside the file.
 */
static bool remove_own(const char *db_path, Instant made_by)
{
    g_autofree char *resolved = realpath(db_path, NULL);
    bool removed = remove_beside(db_path, made_by);
    return (!resolved || remove_beside(resolved, made_by)) && removed;
}

bool copies_expire(const char *db_path, Instant now)
{
    return remove_own(db_path, now - DAYS(COPIES_LAST_DAYS));
}

bool copies_remove_all(const char *db_path)
{
    return remove_own(db_path, NEVER);
}

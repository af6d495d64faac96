#include "storage/copy.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "storage/sql.h"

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
    /* VACUUM INTO keeps the permissions of an empty file. */
    int file = g_mkstemp_full(partial, O_WRONLY | O_CLOEXEC, 0600);
    if (file < 0)
        return g_strerror(errno);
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

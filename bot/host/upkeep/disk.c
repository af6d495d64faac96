#include "bot/host/upkeep/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/sysmacros.h>
#include <unistd.h>

enum { ROOM_TO_START = 256 * 1024 };

int disk_fault(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    int file = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0600);
    int error = file < 0 ? errno : posix_fallocate(file, 0, ROOM_TO_START);
    if (!error && fsync(file) != 0)
        error = errno;
    if (file >= 0)
        close(file);
    return error == ENOSPC || error == EDQUOT || error == EFBIG || error == EIO ? error : 0;
}

bool disk_is_full(const char *path)
{
    struct statvfs disk;
    /* Some file systems count nothing, and give 0 for every figure. */
    return statvfs(path, &disk) == 0 && disk.f_blocks &&
           (uint64_t)disk.f_bavail * disk.f_frsize < ROOM_TO_START;
}

/* A name for the whole disk that holds the file, or NULL if there is no such file. */
static char *disk_of(const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return NULL;
    g_autofree char *link =
        g_strdup_printf("/sys/dev/block/%u:%u", major(file.st_dev), minor(file.st_dev));
    g_autofree char *partition = g_build_filename(link, "partition", NULL);
    g_autofree char *whole = g_build_filename(link, access(partition, F_OK) ? "." : "..", NULL);
    char *device = realpath(whole, NULL);
    return device ? device : g_steal_pointer(&link);
}

bool disk_is_another(const char *path, const char *other)
{
    g_autofree char *first = disk_of(path);
    g_autofree char *second = disk_of(other);
    return first && second && !g_str_equal(first, second);
}

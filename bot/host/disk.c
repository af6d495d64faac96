#include "bot/host/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdint.h>
#include <sys/statvfs.h>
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

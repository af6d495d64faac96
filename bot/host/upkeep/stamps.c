#include "bot/host/upkeep/stamps.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bot/host/runtime/log.h"

enum { NANOSECONDS_A_MILLISECOND = 1000000, LONGEST_WORDS = 1000 };

static const char *const ENDINGS[] = {
    [STAMP_BACKUP_GOOD] = "-backup-good",
    [STAMP_BACKUP_FAILED] = "-backup-failed",
    [STAMP_BACKUP_ELSEWHERE] = "-backup-elsewhere",
    [STAMP_TOLD_OF_BACKUP] = "-told-backup",
    [STAMP_TOLD_OF_DISK] = "-told-disk",
};

/* The file belongs to the folder's owner even if root makes it. Returns its descriptor, or -1. */
static int open_mark(const char *db, const char *ending)
{
    /* Root comes here too, and must not follow a link that the folder's owner has left. */
    const int flags = O_RDWR | O_NOFOLLOW | O_CLOEXEC;
    g_autofree char *path = g_strconcat(db, ending, NULL);
    g_autofree char *folder = g_path_get_dirname(db);
    int file = open(path, flags | O_CREAT | O_EXCL, 0600);
    if (file < 0)
        return open(path, flags);
    struct stat model;
    if (geteuid() == 0 && stat(folder, &model) == 0 &&
        fchown(file, model.st_uid, model.st_gid) != 0)
        log_debug("%s stays root's", path);
    return file;
}

bool stamps_set(const char *db, Stamp stamp, Instant at, const char *words)
{
    int file = open_mark(db, ENDINGS[stamp]);
    if (file < 0)
        return false;
    g_autofree char *safe = log_safe_text(words ? words : "");
    if (ftruncate(file, 0) != 0 || write(file, safe, strlen(safe)) < 0)
        log_debug("no room for the words of %s%s", db, ENDINGS[stamp]);
    const struct timespec time = {.tv_sec = (time_t)(at / SECONDS(1)),
                                  .tv_nsec = (long)(at % SECONDS(1)) * NANOSECONDS_A_MILLISECOND};
    bool kept = futimens(file, (const struct timespec[]){time, time}) == 0;
    close(file);
    return kept;
}

void stamps_remove(const char *db, Stamp stamp)
{
    g_autofree char *path = g_strconcat(db, ENDINGS[stamp], NULL);
    unlink(path);
}

Instant stamps_time(const char *db, Stamp stamp)
{
    g_autofree char *path = g_strconcat(db, ENDINGS[stamp], NULL);
    struct stat file;
    if (lstat(path, &file) != 0)
        return 0;
    return SECONDS(file.st_mtim.tv_sec) + file.st_mtim.tv_nsec / NANOSECONDS_A_MILLISECOND;
}

char *stamps_words(const char *db, Stamp stamp)
{
    g_autofree char *path = g_strconcat(db, ENDINGS[stamp], NULL);
    char words[LONGEST_WORDS + 1] = "";
    int file = open(path, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
    if (file < 0)
        return NULL;
    ssize_t length = read(file, words, LONGEST_WORDS);
    close(file);
    return length > 0 ? log_safe_text(words) : NULL;
}

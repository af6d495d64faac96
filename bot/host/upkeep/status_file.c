#include "bot/host/upkeep/status_file.h"

#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bot/host/runtime/log.h"
#include "storage/db/open.h"

/* Named by the database's inode, since the service knows its file by another path than root. */
static char *path_for(const char *db)
{
    struct stat file = {0};
    stat(db, &file);
    return g_strdup_printf("/dev/shm/dominobot-%ju-%ju", (uintmax_t)file.st_dev,
                           (uintmax_t)file.st_ino);
}

void status_file_write(const char *db, LiveStatus live, LiveStatus *shown)
{
    if (live.polled_at / SECONDS(1) == shown->polled_at / SECONDS(1) &&
        live.disk_fault == shown->disk_fault && live.web_port == shown->web_port &&
        live.web_fault == shown->web_fault && live.web_pages == shown->web_pages)
        return;
    g_autofree char *path = path_for(db);
    g_autofree char *text = g_strdup_printf(
        "[bot]\npolled_at=%" PRId64 "\ndisk_fault=%d\nweb_port=%d\nweb_fault=%d\nweb_pages=%d\n",
        live.polled_at, live.disk_fault, live.web_port, live.web_fault, live.web_pages);
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0644, &error) &&
        !shown->polled_at)
        log_warning("`dominobot status` will not see this bot: %s", error->message);
    *shown = live;
}

void status_file_remove(const char *db)
{
    g_autofree char *path = path_for(db);
    unlink(path);
}

LiveStatus status_file_read(const char *db)
{
    g_autofree char *path = path_for(db);
    g_autoptr(GKeyFile) file = g_key_file_new();
    /* A daemon that was killed has left its file behind. */
    if (!db_is_in_use(db) || !g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL))
        return (LiveStatus){0};
    return (LiveStatus){.polled_at = g_key_file_get_int64(file, "bot", "polled_at", NULL),
                        .disk_fault = g_key_file_get_boolean(file, "bot", "disk_fault", NULL),
                        .web_port = g_key_file_get_integer(file, "bot", "web_port", NULL),
                        .web_fault = g_key_file_get_integer(file, "bot", "web_fault", NULL),
                        .web_pages = g_key_file_get_integer(file, "bot", "web_pages", NULL)};
}

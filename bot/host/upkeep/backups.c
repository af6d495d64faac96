#include "bot/host/upkeep/backups.h"

#include <sys/stat.h>

#include "bot/host/runtime/log.h"
#include "bot/host/upkeep/stamps.h"

/* A day, the timer's random delay, a change of the clocks, and some patience. */
#define OVERDUE_AFTER HOURS(30)

/* The timer's folder may hold copies that left no stamp, as those of 1.0.0 did. True if it holds
 * any, which shows that daily backups are expected. */
static bool find_daily_ones(Backups *backups, const char *db)
{
    g_autofree char *above = g_path_get_dirname(db);
    g_autofree char *folder = g_build_filename(above, "backups", NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    bool found = false;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *file = g_build_filename(folder, name, NULL);
        struct stat copy;
        if (!g_pattern_match_simple("games-*.db", name) || stat(file, &copy) != 0)
            continue;
        found = true;
        if (SECONDS(copy.st_mtime) > backups->good_at) {
            backups->good_at = SECONDS(copy.st_mtime);
            g_free(backups->good_file);
            backups->good_file = log_safe_text(file);
        }
    }
    return found;
}

Backups backups_look(const char *db, Instant now)
{
    Backups backups = {
        .good_at = stamps_time(db, STAMP_BACKUP_GOOD),
        .good_file = stamps_words(db, STAMP_BACKUP_GOOD),
        .failed_at = stamps_time(db, STAMP_BACKUP_FAILED),
        .failure = stamps_words(db, STAMP_BACKUP_FAILED),
    };
    if (backups.failed_at && !backups.failure)
        backups.failure = g_strdup("the disk may be full.");
    backups.are_overdue = find_daily_ones(&backups, db) && now - backups.good_at > OVERDUE_AFTER;
    return backups;
}

void backups_clear(Backups *backups)
{
    g_free(backups->good_file);
    g_free(backups->failure);
}

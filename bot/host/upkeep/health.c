#include "bot/host/upkeep/health.h"

#include "bot/host/upkeep/disk.h"
#include "bot/host/upkeep/status_file.h"
#include "storage/db/open.h"
#include "storage/db/reader.h"

/* A poll lasts under a minute, so one or two may fail before this. */
#define DEAF_AFTER MINUTES(3)

G_GNUC_PRINTF(3, 4) static void complain(Health *health, HealthGrade grade, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(health->problems, log_safe_text(text));
    health->grade = MAX(health->grade, grade);
}

static void count(Health *health, const char *path, Instant now)
{
    g_autofree char *problem = NULL;
    Db *db = reader_upgrade(reader_open(path, 0, &problem), path, &SCHEMA, &problem);
    if (db)
        health->counts = counts_load(db, now);
    health->was_counted = db && !db_failed(db);
    if (!db)
        complain(health, HEALTH_CRITICAL, "%s", problem);
    else if (db_failed(db))
        complain(health, HEALTH_CRITICAL, "cannot read the database %s: %s. Run `dominobot check`.",
                 path, db_error(db));
    db_close(db);
}

static void examine_daemon(Health *health, const char *path, const LiveStatus *live, Instant now)
{
    health->is_running = db_is_in_use(path);
    if (!health->is_running)
        complain(health, HEALTH_CRITICAL,
                 "the bot is not running. `dominobot check` says whether it can start.");
    count(health, path, now);
    health->polled_at = live->polled_at ? live->polled_at : health->counts.alive_at;
    if (live->disk_fault)
        complain(health, HEALTH_CRITICAL,
                 "the bot cannot write its database. Make room on the disk of %s.", path);
    else if (health->is_running && now - health->polled_at > DEAF_AFTER)
        complain(health, HEALTH_CRITICAL,
                 "the bot does not hear Telegram. Its log and `dominobot check` say why.");
}

static void examine_web(Health *health, const Config *config, const LiveStatus *live)
{
    health->web_port = live->web_port;
    health->pages_open = live->web_pages;
    if (live->web_fault)
        complain(health, HEALTH_WARNING,
                 "the touch table could not listen: %s. Run `dominobot check`.",
                 g_strerror(live->web_fault));
    else if (config->web_listen && config->web_url && health->is_running && !health->web_port)
        complain(health, HEALTH_WARNING,
                 "the touch table was turned on after the bot started. Restart the bot.");
}

static void examine_backups(Health *health, const char *path, const LiveStatus *live, Instant now)
{
    health->backups = backups_look(path, now);
    if (health->backups.failed_at)
        complain(health, HEALTH_WARNING, "the last backup failed: %s", health->backups.failure);
    else if (health->backups.are_overdue)
        complain(health, HEALTH_WARNING, BACKUPS_OVERDUE);
    if (disk_is_full(path) && !live->disk_fault)
        complain(health, HEALTH_WARNING, "the disk of %s is full. Make room there.", path);
}

Health health_examine(const Config *config, Instant now)
{
    Health health = {.problems = g_ptr_array_new_with_free_func(g_free)};
    LiveStatus live = status_file_read(config->db);
    examine_daemon(&health, config->db, &live, now);
    examine_web(&health, config, &live);
    examine_backups(&health, config->db, &live, now);
    if (config->mistake)
        complain(&health, HEALTH_WARNING, "%s. The bot cannot start until that is mended.",
                 config->mistake);
    return health;
}

void health_clear(Health *health)
{
    g_ptr_array_unref(health->problems);
    backups_clear(&health->backups);
}

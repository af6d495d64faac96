#include "bot/cli/backup.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sysexits.h>
#include <unistd.h>

#include "bot/cli/options.h"
#include "storage/backup.h"
#include "storage/reader.h"

/* Names made with this sort by age. UTC keeps that true when the clocks go back. */
static char *dated(const char *prefix, const char *suffix)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *stamp = g_date_time_format(now, "%Y%m%d-%H%M%S");
    return g_strconcat(prefix, stamp, suffix, NULL);
}

static int newest_first(const void *a, const void *b)
{
    return g_strcmp0(*(char *const *)b, *(char *const *)a);
}

/* The copy just made always stays, even if the clock is wrong. Other files are left alone. */
static void rotate(const char *folder, const char *just_made, int keep)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) older = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (g_regex_match_simple("^games-[0-9]{8}-[0-9]{6}\\.db$", name, G_REGEX_RAW, 0) &&
            !g_str_equal(name, just_made))
            g_ptr_array_add(older, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(older, newest_first);
    for (guint i = (guint)keep - 1; i < older->len; i++)
        if (unlink(older->pdata[i]) != 0)
            log_warning("cannot delete %s: %s", (char *)older->pdata[i], g_strerror(errno));
}

/* A folder that root makes beside the service's games must stay writable by the daily backup. */
static void make_folder(const char *folder)
{
    g_autofree char *above = g_build_filename(folder, "..", NULL);
    struct stat parent;
    if (g_file_test(folder, G_FILE_TEST_EXISTS) || g_mkdir_with_parents(folder, 0700) != 0)
        return;
    if (geteuid() == 0 && stat(above, &parent) == 0 &&
        lchown(folder, parent.st_uid, parent.st_gid) != 0)
        log_warning("%s stays root's: %s", folder, g_strerror(errno));
}

static int write_copy(Db *db, const char *target, int keep)
{
    if (keep)
        make_folder(target);
    bool in_folder = keep || g_file_test(target, G_FILE_TEST_IS_DIR);
    g_autofree char *name = in_folder ? dated("games-", ".db") : NULL;
    g_autofree char *file = g_build_filename(target, name, NULL);
    g_autofree char *problem = backup_write(db, file);
    if (problem) {
        log_error("%s", problem);
        return EX_CANTCREAT;
    }
    printf("Saved %s\n", file);
    if (keep)
        rotate(target, name, keep);
    return EX_OK;
}

int backup_main(int argc, char **argv)
{
    int keep = 0;
    const GOptionEntry extra[] = {
        {"keep", 0, 0, G_OPTION_ARG_INT, &keep,
         "Make FILE a folder, and keep only its newest N copies", "N"},
        {0},
    };
    const Options options = {
        .summary = "Copies the database to a new FILE, even while the bot runs.\n"
                   "If FILE is a folder, the copy goes into it under a dated name.",
        .operand = "FILE",
        .extra = extra,
    };
    g_auto(Config) config = {0};
    int status = options_load(&options, argc, argv, &config);
    if (status != EX_OK)
        return status;
    if (keep < 0) {
        log_error("--keep must be a number of copies, such as 14");
        return EX_USAGE;
    }
    g_autofree char *problem = NULL;
    Db *db = reader_open(config.db, 0, &problem);
    /* Copies of a damaged database must not push out the good ones. */
    if (db)
        problem = reader_find_damage(db, config.db);
    status = problem ? options_refuse(problem) : write_copy(db, argv[1], keep);
    db_close(db);
    return status;
}

int restore_main(int argc, char **argv)
{
    const Options options = {
        .summary = "Replaces the database with the backup FILE, and keeps the old one beside it.\n"
                   "Stop the bot first. At its next start it posts every open table anew.",
        .operand = "FILE",
    };
    g_auto(Config) config = {0};
    int status = options_load(&options, argc, argv, &config);
    if (status != EX_OK)
        return status;
    /* If the database is a link to another disk, it stays on that disk. */
    g_autofree char *resolved = realpath(config.db, NULL);
    const char *path = resolved ? resolved : config.db;
    g_autofree char *prefix = g_strconcat(path, ".before-restore-", NULL);
    g_autofree char *aside = dated(prefix, "");
    g_autofree char *problem = backup_restore(argv[1], path, aside, g_get_real_time() / 1000);
    if (problem)
        return options_refuse(problem);
    printf("Restored %s\n", config.db);
    if (resolved)
        printf("The database that was there is now %s\n", aside);
    puts("Start the bot, and it will post every open table anew. If a round was played on after\n"
         "this backup, its players have already seen those tiles.");
    return EX_OK;
}

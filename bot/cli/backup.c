#include "bot/cli/backup.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sysexits.h>
#include <unistd.h>

#include "bot/cli/options.h"
#include "bot/host/runtime/system.h"
#include "bot/host/upkeep/disk.h"
#include "bot/host/upkeep/stamps.h"
#include "storage/backup.h"
#include "storage/db/copy.h"
#include "storage/db/reader.h"

#define DATED_PREFIX "games-"

static int newest_first(const void *a, const void *b)
{
    return g_strcmp0(*(char *const *)b, *(char *const *)a);
}

/* Which of a folder's copies stay. */
typedef struct {
    int count; /* 0 for all */
    int days;  /* 0 for any age */
} Keeping;

/* The copy just made always stays, even if the clock is wrong. Other files are left alone. */
static void rotate(const char *folder, const char *just_made, Keeping keep)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) older = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (g_regex_match_simple("^games-[0-9]{8}-[0-9]{6}\\.db$", name, G_REGEX_RAW, 0) &&
            !g_str_equal(name, just_made))
            g_ptr_array_add(older, g_strdup(name));
    g_ptr_array_sort(older, newest_first);
    for (guint i = 0; i < older->len; i++) {
        const char *name = older->pdata[i];
        Instant made_at = copies_read_stamp(name + strlen(DATED_PREFIX));
        bool is_too_old = keep.days && made_at < system_now() - DAYS(keep.days);
        g_autofree char *file = g_build_filename(folder, name, NULL);
        if ((is_too_old || i + 1 >= (guint)keep.count) && unlink(file) != 0)
            log_warning("cannot delete %s: %s", file, g_strerror(errno));
    }
}

static bool is_beside(const char *path, const char *db)
{
    g_autofree char *db_folder = g_path_get_dirname(db);
    g_autofree char *above = realpath(db_folder, NULL);
    g_autofree char *prefix = above ? g_strconcat(above, "/", NULL) : NULL;
    g_autofree char *real = realpath(path, NULL);
    return prefix && real && g_str_has_prefix(real, prefix);
}

static bool read_id(const char *variable, guint64 *id)
{
    const char *text = g_getenv(variable);
    return text && g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT32 - 1, id, NULL);
}

/* What root makes belongs to whoever ran sudo, who could not otherwise copy it off the machine.
 * Beside the service's games it goes with its folder, which the daily backup must go on using. */
static void hand_over(const char *path, const char *db)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(absolute);
    struct stat above;
    if (geteuid() != 0 || stat(folder, &above) != 0)
        return;
    guint64 user, group;
    if (is_beside(path, db) || !read_id("SUDO_UID", &user) || !read_id("SUDO_GID", &group)) {
        user = above.st_uid;
        group = above.st_gid;
    }
    if (lchown(path, (uid_t)user, (gid_t)group) != 0)
        log_warning("%s stays root's: %s", path, g_strerror(errno));
}

/* Returns a status, and sets `*problem` unless that is EX_OK. */
static int write_copy(const Config *config, const char *file, char **problem)
{
    Db *db = reader_open(config->db, 0, problem);
    /* Copies of a damaged database must not push out the good ones. */
    if (db)
        *problem = reader_find_damage(db, config->db);
    int status = *problem ? EX_CONFIG : EX_OK;
    if (status == EX_OK)
        *problem = backup_write(db, file);
    db_close(db);
    return status == EX_OK && *problem ? EX_CANTCREAT : status;
}

static int back_up(const Config *config, const char *target, Keeping keep)
{
    bool has_games = access(config->db, R_OK) == 0;
    if (keep.count && has_games && !g_file_test(target, G_FILE_TEST_EXISTS) &&
        g_mkdir_with_parents(target, 0700) == 0)
        hand_over(target, config->db);
    bool in_folder = keep.count || g_file_test(target, G_FILE_TEST_IS_DIR);
    g_autofree char *name = in_folder ? copies_stamp(DATED_PREFIX, ".db") : NULL;
    g_autofree char *file = g_build_filename(target, name, NULL);
    g_autofree char *problem = NULL;
    if (in_folder)
        copies_sweep(target, DATED_PREFIX);
    int status = write_copy(config, file, &problem);
    if (status != EX_OK) {
        log_error("%s%s", problem, has_games ? "" : options_sudo_hint());
        /* A copy that someone named has been seen to fail, and needs no alarm. */
        if (in_folder && g_file_test(config->db, G_FILE_TEST_EXISTS))
            stamps_set(config->db, STAMP_BACKUP_FAILED, system_now(), problem);
        return status;
    }
    hand_over(file, config->db);
    g_autofree char *absolute = g_canonicalize_filename(file, NULL);
    stamps_set(config->db, STAMP_BACKUP_GOOD, system_now(), absolute);
    if (disk_is_another(config->db, file))
        stamps_set(config->db, STAMP_BACKUP_ELSEWHERE, system_now(), absolute);
    stamps_remove(config->db, STAMP_BACKUP_FAILED);
    printf("Saved %s\n", file);
    /* The bad line may be the one that names the database. */
    if (keep.count && !config->mistake)
        rotate(target, name, keep);
    return EX_OK;
}

int backup_main(int argc, char **argv)
{
    Keeping keep = {0};
    const GOptionEntry extra[] = {
        {"keep", 0, 0, G_OPTION_ARG_INT, &keep.count,
         "Make FILE a folder, and keep only its newest N copies", "N"},
        {"days", 0, 0, G_OPTION_ARG_INT, &keep.days, "With --keep, keep no copy older than N days",
         "N"},
        {0},
    };
    const Options options = {
        .summary = "Copies the database to a new FILE, even while the bot runs.\n"
                   "If FILE is a folder, the copy goes into it under a dated name.",
        .forgiving = true,
        .operand = "FILE",
        .extra = extra,
    };
    g_auto(Config) config = {0};
    int status = options_load(&options, argc, argv, &config);
    if (status != EX_OK)
        return status;
    if (keep.count < 0) {
        log_error("--keep must be a number of copies, such as 14");
        return EX_USAGE;
    }
    if (keep.days < 0 || (keep.days && !keep.count)) {
        log_error("--days must be a number of days, and goes with --keep");
        return EX_USAGE;
    }
    if (config.mistake)
        log_warning("%s. Backing up %s all the same%s.", config.mistake, config.db,
                    keep.count ? ", and deleting no older copy" : "");
    return back_up(&config, argv[1], keep);
}

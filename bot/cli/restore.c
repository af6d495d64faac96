#include "bot/cli/restore.h"

#include <stdio.h>
#include <stdlib.h>
#include <sysexits.h>

#include "bot/chat/book/privacy.h"
#include "bot/cli/options.h"
#include "bot/host/runtime/system.h"
#include "bot/host/settings/places.h"
#include "storage/admissions.h"
#include "storage/backup.h"
#include "storage/db/copy.h"
#include "storage/db/reader.h"
#include "storage/erase.h"

typedef struct {
    const Config *config;
    const GArray *erasures;
    int people; /* erased again */
    int books;
} Restoring;

static void bring_up_to_date(Db *db, void *context)
{
    Restoring *restoring = context;
    Bot bot = {.db = db,
               .config = restoring->config,
               .random = system_random(),
               .thinkers = workers_new(WORK_AT_ONCE),
               .reviewers = workers_new(WORK_AT_ONCE)};
    for (guint i = 0; i < restoring->erasures->len; i++) {
        const Erasure *erasure = &g_array_index(restoring->erasures, Erasure, i);
        if (!privacy_erase_again(&bot, erasure))
            continue;
        restoring->people += erasure->kind == ERASED_PERSON;
        restoring->books += erasure->kind == ERASED_BOOK;
    }
    workers_free(bot.thinkers);
    workers_free(bot.reviewers);
    while (erase_is_under_way(db))
        erase_some_more(db);
    posts_renew_all(db, system_now());

    g_autofree char *problem = NULL;
    Db *replaced = reader_open(restoring->config->db, 0, &problem);
    if (replaced)
        admissions_carry_over(replaced, db);
    db_close(replaced);
}

static void print_erased(const Restoring *restoring, bool had_database)
{
    if (restoring->people || restoring->books)
        printf("What was erased since this backup has been erased again: %d %s and %d score %s.\n",
               restoring->people, restoring->people == 1 ? "name" : "names", restoring->books,
               restoring->books == 1 ? "book" : "books");
    else if (had_database || restoring->erasures->len)
        puts("Nothing in this backup is known to have been erased since.");
    else
        puts("This machine has no record of what was erased since this backup, so that is back.");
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
    /* Before the service's first start, its folder is yet to be made. */
    if (g_str_has_prefix(config.db, PLACES_SYSTEM_STATE "/"))
        g_mkdir_with_parents(PLACES_SYSTEM_STATE, 0700);
    /* If the database is a link to another disk, it stays on that disk. */
    g_autofree char *resolved = realpath(config.db, NULL);
    const char *path = resolved ? resolved : config.db;
    g_autofree char *prefix = g_strconcat(path, ".before-restore-", NULL);
    g_autofree char *kept_as = copies_stamp(prefix, "");
    g_autoptr(GArray) erasures = erasure_log_gather(config.db);
    Restoring restoring = {.config = &config, .erasures = erasures};
    g_autofree char *problem =
        backup_restore(argv[1], path, kept_as, (Amendment){bring_up_to_date, &restoring});
    if (problem)
        return options_refuse_database(&config, problem);
    printf("Restored %s\n", config.db);
    print_erased(&restoring, resolved != NULL);
    if (*options_sudo_hint())
        printf("That is this user's own database.%s\n", options_sudo_hint());
    if (resolved)
        printf("The database that was there is now %s, for at most %d days\n", kept_as,
               COPIES_LAST_DAYS);
    puts("Start the bot, and it will post every open table anew. If a round was played on after\n"
         "this backup, its players have already seen those tiles.");
    return EX_OK;
}

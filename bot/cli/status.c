#include "bot/cli/status.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <sysexits.h>
#include <unistd.h>

#include "bot/cli/invite.h"
#include "bot/cli/options.h"
#include "bot/host/claim.h"
#include "bot/host/runtime/json.h"
#include "bot/host/runtime/system.h"
#include "bot/host/settings/token.h"
#include "bot/host/upkeep/health.h"

static const char *const GRADES[] = {
    [HEALTH_OK] = "ok",
    [HEALTH_WARNING] = "warning",
    [HEALTH_CRITICAL] = "critical",
};

static void print_age(const char *subject, Instant at, Instant now, const char *detail)
{
    static const struct {
        Instant length;
        const char *name;
    } units[] = {
        {DAYS(1), "days"}, {HOURS(1), "hours"}, {MINUTES(1), "minutes"}, {SECONDS(1), "seconds"}};
    if (!at) {
        printf("%-12s none yet\n", subject);
        return;
    }
    size_t unit = 0;
    while (unit + 1 < G_N_ELEMENTS(units) && now - at < 2 * units[unit].length)
        unit++;
    int64_t age = MAX(now - at, 0) / units[unit].length;
    printf("%-12s %" PRId64 " %s ago%s%s\n", subject, age, age == 1 ? "second" : units[unit].name,
           detail ? ", " : "", detail ? detail : "");
}

static void print_text(const Health *health, const Config *config, Instant now)
{
    printf("%-12s %s\n", "bot", health->is_running ? "running" : "not running");
    print_age("last poll", health->polled_at, now, NULL);
    if (health->was_counted) {
        printf("%-12s %" PRId64 "\n", "open tables", health->counts.open_tables);
        printf("%-12s %" PRId64 "\n", "queue", health->counts.queue);
    }
    if (health->web_port)
        printf("%-12s listening on port %d, %" PRId64 " %s open\n", "touch table", health->web_port,
               health->pages_open, health->pages_open == 1 ? "page" : "pages");
    else if (config->web_listen)
        printf("%-12s not listening\n", "touch table");
    print_age("last backup", health->backups.good_at, now, health->backups.good_file);
    for (guint i = 0; i < health->problems->len; i++)
        printf("%-12s %s\n", "PROBLEM", (const char *)health->problems->pdata[i]);
}

static void print_link(Config *config)
{
    Claim claim = claim_read(config);
    if (!claim.is_unclaimed)
        return;
    if (*claim.username && token_load(config, NULL))
        printf(
            "%-12s none is let in yet. Open this link on your phone, and choose yours:\n%-12s %s\n",
            "groups", "", invite_link(config, claim.username, INVITATION_FIRST).text);
    else
        printf("%-12s none is let in yet. `dominobot invite` prints a link.\n", "groups");
}

static cJSON *text_or_null(const char *text)
{
    return text ? cJSON_CreateString(text) : cJSON_CreateNull();
}

static cJSON *time_or_null(Instant at)
{
    g_autoptr(GDateTime) utc = at ? g_date_time_new_from_unix_utc(at / SECONDS(1)) : NULL;
    g_autofree char *text = utc ? g_date_time_format_iso8601(utc) : NULL;
    return text_or_null(text);
}

static cJSON *count_or_null(const Health *health, int64_t count)
{
    return health->was_counted ? cJSON_CreateNumber((double)count) : cJSON_CreateNull();
}

static void print_json(const Health *health)
{
    g_autoptr(cJSON) object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "status", GRADES[health->grade]);
    cJSON_AddBoolToObject(object, "running", health->is_running);
    cJSON_AddItemToObject(object, "last_poll", time_or_null(health->polled_at));
    cJSON_AddItemToObject(object, "open_tables", count_or_null(health, health->counts.open_tables));
    cJSON_AddItemToObject(object, "queue", count_or_null(health, health->counts.queue));
    json_add_count_or_null(object, "web_port", health->web_port ? health->web_port : -1);
    json_add_integer(object, "pages_open", health->pages_open);
    cJSON_AddItemToObject(object, "last_backup", time_or_null(health->backups.good_at));
    cJSON_AddItemToObject(object, "last_backup_file", text_or_null(health->backups.good_file));
    cJSON_AddItemToObject(object, "failed_backup", time_or_null(health->backups.failed_at));
    cJSON *problems = cJSON_AddArrayToObject(object, "problems");
    for (guint i = 0; i < health->problems->len; i++)
        cJSON_AddItemToArray(problems, cJSON_CreateString(health->problems->pdata[i]));
    char *line = cJSON_PrintUnformatted(object);
    if (!line)
        g_error("out of memory");
    puts(line);
    cJSON_free(line);
}

int status_main(int argc, char **argv)
{
    gboolean json = FALSE;
    const GOptionEntry extra[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, "Print one JSON object", NULL},
        {0},
    };
    const Options options = {
        .summary = "Says whether the bot runs and hears Telegram, and when it was last backed up.",
        .details = "Exits with 0 if all is well, 1 if there is something to mend, and 2 if nobody\n"
                   "can play.\n",
        .forgiving = true,
        .extra = extra,
    };
    g_auto(Config) config = {0};
    int status = options_load(&options, argc, argv, &config);
    if (status != EX_OK)
        return status;
    /* To say "not running" of a bot that this user cannot see would mislead. */
    if (access(config.db, R_OK) != 0 && (errno != ENOENT || *options_sudo_hint())) {
        g_autofree char *problem =
            g_strdup_printf("this user has no games to read in %s.", config.db);
        return options_refuse_database(&config, problem);
    }
    Instant now = system_now();
    g_auto(Health) health = health_examine(&config, now);
    if (json) {
        print_json(&health);
    } else {
        print_text(&health, &config, now);
        if (health.was_counted)
            print_link(&config);
    }
    return (int)health.grade;
}

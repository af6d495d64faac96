#include "bot/cli/check.h"

#include <errno.h>
#include <stdio.h>
#include <sysexits.h>
#include <unistd.h>

#include "bot/cli/options.h"
#include "bot/host/config_fields.h"
#include "bot/host/token.h"
#include "bot/telegram/probe.h"
#include "storage/reader.h"

/* Prints one line of the report, and returns `status`. */
G_GNUC_PRINTF(3, 4) static int finding(int status, const char *subject, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *safe = log_safe_text(text);
    printf("%-8s %-9s %s\n", status == EX_OK ? "ok" : "PROBLEM", subject, safe);
    return status;
}

static int check_database(const Config *config)
{
    const char *path = config->db;
    g_autofree char *folder = g_path_get_dirname(path);
    bool exists = access(path, F_OK) == 0;
    if (access(folder, W_OK | X_OK) != 0 || (exists && access(path, W_OK) != 0))
        return finding(
            EX_CONFIG, "database",
            "cannot write %s: %s. Give this user a folder to write in, and name it with --db or the db setting.",
            path, g_strerror(errno));
    if (!exists)
        return finding(EX_OK, "database", "%s will be created at the first start", path);

    g_autofree char *problem = NULL;
    Db *db = reader_open(path, token_bot_id(config), &problem);
    if (db)
        problem = reader_find_damage(db, path);
    db_close(db);
    return finding(problem ? EX_CONFIG : EX_OK, "database", "%s", problem ? problem : path);
}

static int check_telegram(const Config *config)
{
    Probe probe;
    g_autofree char *problem = NULL;
    int status = probe_telegram(config, &probe, &problem);
    if (status != EX_OK)
        return finding(status, "Telegram", "%s", problem);
    finding(EX_OK, "Telegram", "the bot is @%s", probe.username);
    if (!probe.can_join_groups)
        status = finding(EX_CONFIG, "groups",
                         "the bot may not be added to groups: send /setjoingroups to @BotFather");
    if (probe.has_webhook)
        return finding(
            EX_CONFIG, "webhook",
            "another program gets this bot's updates. Have it call deleteWebhook, or make a new bot with @BotFather.");
    finding(EX_OK, "webhook", "none is set");
    return status;
}

static int check_all(Config *config)
{
    g_autoptr(GError) error = NULL;
    int token = EX_OK;
    finding(EX_OK, "settings", "%s", config->file ? config->file : "no file");
    if (token_load(config, &error))
        finding(EX_OK, "token", "from %s",
                config->token_file ? config->token_file : "DOMINOBOT_TOKEN");
    else
        token = finding(EX_CONFIG, "token", "%s", error->message);
    int database = check_database(config);
    int telegram = token == EX_OK ? check_telegram(config) : token;
    return database != EX_OK ? database : telegram;
}

static void print_settings(const Config *config)
{
    for (size_t i = 0; config_field_name(i); i++) {
        g_autofree char *value = config_field_show(config, i);
        printf("%s =%s%s\n", config_field_name(i), *value ? " " : "", value);
    }
}

int check_main(int argc, char **argv)
{
    gboolean settings_only = FALSE;
    gboolean has_token = FALSE;
    const GOptionEntry extra[] = {
        {"settings", 0, 0, G_OPTION_ARG_NONE, &settings_only, "Only print the settings in force",
         NULL},
        {"has-token", 0, 0, G_OPTION_ARG_NONE, &has_token,
         "Only exit with 0 if a token is set, and 1 if not", NULL},
        {0},
    };
    const Options options = {
        .summary = "Explains what is wrong with the settings, token, database or webhook.\n"
                   "It is safe while the bot runs.",
        .use = OPTIONS_FOR_TELEGRAM,
        .extra = extra,
    };
    g_auto(Config) config = {0};
    int status = options_load(&options, argc, argv, &config);
    if (status != EX_OK)
        return status;
    if (has_token)
        return token_is_given(&config) ? EX_OK : 1;
    if (settings_only) {
        print_settings(&config);
        return EX_OK;
    }
    return check_all(&config);
}

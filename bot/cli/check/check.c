#include "bot/cli/check/check.h"

#include <errno.h>
#include <stdio.h>
#include <sysexits.h>
#include <unistd.h>

#include "bot/cli/check/check_copies.h"
#include "bot/cli/check/check_report.h"
#include "bot/cli/check/check_service.h"
#include "bot/cli/check/check_web.h"
#include "bot/cli/invite.h"
#include "bot/cli/options.h"
#include "bot/daemon/alarm.h"
#include "bot/host/claim.h"
#include "bot/host/runtime/tzdata.h"
#include "bot/host/settings/config_fields.h"
#include "bot/host/settings/places.h"
#include "bot/host/settings/token.h"
#include "bot/host/upkeep/disk.h"
#include "bot/host/upkeep/systemd.h"
#include "bot/picture/lettering.h"
#include "bot/telegram/probe.h"
#include "storage/db/open.h"
#include "storage/db/reader.h"

/* 0, or why this user cannot write the database, its folder or SQLite's files beside it. */
static int write_fault(const char *path)
{
    static const char *const endings[] = {"", "-wal", "-shm"};
    g_autofree char *folder = g_path_get_dirname(path);
    if (access(folder, W_OK | X_OK) != 0)
        return errno;
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        g_autofree char *file = g_strconcat(path, endings[i], NULL);
        if (access(file, R_OK | W_OK) != 0 && errno != ENOENT)
            return errno;
    }
    return 0;
}

static char *write_advice(const char *path)
{
    const char *state = g_getenv("STATE_DIRECTORY");
    if (!places_in_service())
        return g_strconcat(
            "Give this user a folder to write in, and name it with --db or the db setting.",
            options_sudo_hint(), NULL);
    g_autofree char *inside = g_strconcat(state, "/", NULL);
    if (!g_str_has_prefix(path, inside))
        return g_strdup_printf("The service can write only in %s: remove the db setting.", state);
    return g_strdup_printf("Give it back to the service: sudo chown -R --reference=%s %s", inside,
                           inside);
}

static int check_room(const char *path)
{
    int fault = write_fault(path);
    g_autofree char *advice = write_advice(path);
    if (fault)
        return finding(EX_CONFIG, "database", "cannot write %s: %s. %s", path, g_strerror(fault),
                       advice);
    if (places_in_service() &&
        (g_str_has_prefix(path, "/tmp/") || g_str_has_prefix(path, "/var/tmp/")))
        return finding(EX_CONFIG, "database", "%s is deleted whenever the service stops. %s", path,
                       advice);
    fault = disk_fault(path);
    if (fault)
        return finding(EX_TEMPFAIL, "database",
                       "cannot write on the disk of %s: %s. Make room there.", path,
                       g_strerror(fault));
    return EX_OK;
}

static int check_database(const Config *config)
{
    const char *path = config->db;
    int status = check_room(path);
    if (status != EX_OK)
        return status;
    if (access(path, F_OK) != 0)
        return finding(EX_OK, "database", "%s will be created at the first start.%s", path,
                       options_sudo_hint());

    bool in_use = db_is_in_use(path);
    g_autofree char *problem = NULL;
    Db *db = reader_open(path, token_bot_id(config), &problem);
    if (db)
        problem = reader_find_damage(db, path);
    db_close(db);
    if (problem)
        return finding(EX_CONFIG, "database", "%s", problem);
    return finding(EX_OK, "database", "%s, on which %s bot is running", path, in_use ? "a" : "no");
}

static int check_machine(const Config *config)
{
    int status = tzdata_is_installed() ? EX_OK : finding(EX_CONFIG, "zones", TZDATA_MISSING);
    if (!lettering_can_write("Aé ع 😀"))
        finding_note("fonts",
                     "some are missing, so pictures lack names. Install " FONT_PACKAGES ".");
    if (config->ca_file && access(config->ca_file, R_OK) != 0)
        status = finding(EX_CONFIG, "ca_file", "cannot read %s (%s): %s", config->ca_file,
                         g_strerror(errno),
                         places_in_service() ? PLACES_SERVICE_READS : "check its name");
    return status;
}

static void check_door(const Config *config, const char *username)
{
    if (config->allowed_chats.is_everyone) {
        finding_note("chats", "anyone may use the bot, since allowed_chats is everyone");
    } else if (claim_read(config).is_unclaimed) {
        finding_note("chats",
                     "no group is let in yet. Open this link on your phone, and choose yours:");
        invite_print(config, username, INVITATION_FIRST, 2);
    }
}

static int check_telegram(const Config *config)
{
    Probe probe;
    g_autofree char *problem = NULL;
    int status = probe_telegram(config, &probe, &problem);
    if (status != EX_OK)
        return finding(status, "Telegram", "%s", problem);
    finding(EX_OK, "Telegram", "the bot is @%s", probe.username);
    check_door(config, probe.username);
    check_web_link(config, probe.has_main_app);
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

static const char *token_source(const Config *config)
{
    g_autofree char *credential = places_credential("token");
    if (!config->token_file)
        return "DOMINOBOT_TOKEN";
    return g_strcmp0(config->token_file, credential) == 0 ? "the service's credential"
                                                          : config->token_file;
}

static int check_all(Config *config)
{
    g_autoptr(GError) error = NULL;
    int token = EX_OK;
    finding(EX_OK, "settings", "%s", config->file ? config->file : "no file");
    if (token_load(config, &error))
        finding(EX_OK, "token", "from %s", token_source(config));
    else
        token = finding(EX_CONFIG, "token", "%s", error->message);
    int database = check_database(config);
    check_copies(config->db);
    int machine = check_machine(config);
    int web = check_web(config);
    int telegram = token == EX_OK ? check_telegram(config) : token;
    return finding_worst(finding_worst(database, machine), finding_worst(telegram, web));
}

static int tell_host(Config *config)
{
    g_autoptr(GError) error = NULL;
    int64_t host = claim_read(config).host;
    if (!host)
        return finding(EX_CONFIG, "host",
                       "there is none yet. Run `dominobot invite`, and open its link yourself.%s",
                       options_sudo_hint());
    if (!token_load(config, &error))
        return finding(EX_CONFIG, "token", "%s", error->message);
    g_autofree char *problem = alarm_try(config, host);
    if (problem)
        return finding(EX_UNAVAILABLE, "host", "%s", problem);
    return finding(EX_OK, "host", "a trial message was sent");
}

static void print_settings(const Config *config)
{
    for (size_t i = 0; config_field_name(i); i++) {
        g_autofree char *value = config_field_show(config, i);
        printf("%s =%s%s\n", config_field_name(i), *value ? " " : "", value);
    }
}

static int check_here(int argc, char **argv)
{
    gboolean tell = FALSE;
    gboolean settings_only = FALSE;
    gboolean has_token = FALSE;
    const GOptionEntry extra[] = {
        {"settings", 0, 0, G_OPTION_ARG_NONE, &settings_only, "Only print the settings in force",
         NULL},
        {"has-token", 0, 0, G_OPTION_ARG_NONE, &has_token,
         "Only exit with 0 if a token is set, and 1 if not", NULL},
        {"tell-host", 0, 0, G_OPTION_ARG_NONE, &tell, "Only send the host a trial message", NULL},
        {0},
    };
    const Options options = {
        .summary = "Explains what is wrong with the settings, token, database, webhook or page.\n"
                   "With sudo it checks as the service would. It is safe while the bot runs.",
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
    return tell ? tell_host(&config) : check_all(&config);
}

/* Any other flag names settings of its own, or asks about this user. */
static bool is_about_the_service(int argc, char **argv)
{
    static const char *const flags[] = {"--settings", "--tell-host", NULL};
    return (argc == 1 || (argc == 2 && g_strv_contains(flags, argv[1]))) && systemd_is_meant();
}

int check_main(int argc, char **argv)
{
    if (!is_about_the_service(argc, argv))
        return check_here(argc, argv);
    bool is_whole = argc == 1;
    g_autoptr(GError) error = NULL;
    int status = systemd_run_as_service(argv, &error);
    if (status == SYSTEMD_COULD_NOT_RUN) {
        log_warning(
            "cannot check as the service would (%s). Checking as root, who can read and write more.",
            error->message);
        status = check_here(argc, argv);
    }
    return is_whole ? finding_worst(status, check_service()) : status;
}

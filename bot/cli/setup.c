#include "bot/cli/setup.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sysexits.h>
#include <termios.h>
#include <unistd.h>

#include "bot/cli/invite.h"
#include "bot/cli/options.h"
#include "bot/cli/setup_web.h"
#include "bot/host/claim.h"
#include "bot/host/runtime/fail.h"
#include "bot/host/settings/config_fields.h"
#include "bot/host/settings/places.h"
#include "bot/host/settings/token.h"
#include "bot/host/upkeep/systemd.h"
#include "bot/telegram/probe.h"

enum { LINE_SIZE = 512 };

static struct termios usual_terminal;

static void restore_terminal(void)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_terminal);
}

static void give_up(int number)
{
    restore_terminal();
    raise(number);
}

static void stop_echo(void)
{
    const struct sigaction once = {.sa_handler = give_up, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &once, NULL);
    sigaction(SIGTERM, &once, NULL);
    sigaction(SIGQUIT, &once, NULL);
    struct termios silent = usual_terminal;
    silent.c_lflag &= ~(tcflag_t)ECHO;
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &silent);
}

/* A script may pipe the token in instead. */
static void ask(char line[LINE_SIZE])
{
    bool person = tcgetattr(STDIN_FILENO, &usual_terminal) == 0;
    if (person) {
        stop_echo();
        fputs("Send /newbot to @BotFather on Telegram, and it will give you a token.\n"
              "Paste the token and press Enter (it is not shown): ",
              stdout);
        fflush(stdout);
    }
    if (!fgets(line, LINE_SIZE, stdin))
        line[0] = '\0';
    if (person) {
        restore_terminal();
        puts("");
        fflush(stdout);
    }
}

/* With a name such as /dev/null, there is no folder in which a token belongs. */
static bool is_special(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static bool store(const char *path, const char *token, GError **error)
{
    /* The service reads its settings from the same folder, as another user. */
    g_autofree char *folder = g_path_get_dirname(path);
    umask(022);
    g_mkdir_with_parents(folder, 0755);
    /* Some versions of GLib keep the permissions of the file that they replace. */
    chmod(path, 0600);
    g_autofree char *line = g_strconcat(token, "\n", NULL);
    g_autoptr(GError) cause = NULL;
    return g_file_set_contents_full(path, line, -1,
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                    0600, &cause) ||
           fail(
               error,
               "cannot store the token: %s. Name a file that you can write with the token_file setting.",
               cause->message);
}

/* The service takes no flags. */
static const char *start_command(const char *token_path, const char *flags)
{
    if (!g_str_has_prefix(token_path, PLACES_SYSTEM_CONFIG "/"))
        return "dominobot run";
    if (*flags || !g_file_test("/run/systemd/system", G_FILE_TEST_IS_DIR))
        return "sudo dominobot run";
    return "sudo systemctl enable --now dominobot dominobot-backup.timer";
}

static void print_next_steps(const Config *config, const char *path, const Probe *probe,
                             const char *flags)
{
    g_autofree char *name = log_safe_text(probe->username);
    printf("The token of @%s is stored in %s.\n\n", name, path);
    printf("1. Start the bot, or restart it if it is running:\n     %s%s\n",
           start_command(path, flags), flags);
    if (claim_read(config).is_unclaimed) {
        puts("2. Open this link on your phone, and choose your group. You become the bot's host:");
        invite_print(config, probe->username, INVITATION_FIRST, 3);
    } else {
        printf("2. To let a group in, `dominobot invite%s` prints a link.\n", flags);
    }
    if (probe->has_webhook || !probe->can_join_groups)
        printf("\nTelegram's settings for this bot are in the way: `dominobot check%s` says how.\n",
               flags);
    if (!*flags && systemd_is_meant() && !g_str_equal(path, PLACES_SYSTEM_CONFIG "/token"))
        puts("\nThe service cannot read that file. For the service, remove the token_file setting\n"
             "and run `sudo dominobot setup` again.");
    if (g_getenv("DOMINOBOT_TOKEN"))
        puts("\nA variable would win over the stored token: `unset DOMINOBOT_TOKEN` first.");
}

static int set_up_token(Config *config, const char *flags)
{
    const char *anchor = config->token_file ? config->token_file : config->file;
    if (anchor && is_special(anchor))
        return options_refuse(
            "there is no place to store the token: set token_file to an ordinary file");

    char line[LINE_SIZE];
    ask(line);
    g_autoptr(GError) error = NULL;
    if (!token_accept(config, line, "that", &error))
        return options_refuse(error->message);
    Probe probe;
    g_autofree char *problem = NULL;
    int status = probe_telegram(config, &probe, &problem);
    if (status != EX_OK) {
        log_error("%s", problem);
        return status;
    }
    g_autofree char *path = config->token_file ? g_strdup(config->token_file) : places_new("token");
    if (!store(path, config->token, &error))
        return options_refuse(error->message);
    print_next_steps(config, path, &probe, flags);
    return EX_OK;
}

static int set_up_page(Config *config, const char *url, const char *flags)
{
    g_autoptr(GError) error = NULL;
    if (!config_field_set(config, "web_url", url, NULL, &error) || !config->web_url)
        return options_misused("setup", "--web takes the page's public https address, such as "
                                        "https://dominoes.example.org");
    if (config->file && is_special(config->file))
        return options_refuse("there is no place for the settings: name an ordinary file");
    int status = EX_OK;
    if (!token_is_given(config))
        status = set_up_token(config, flags);
    else if (!token_load(config, &error))
        status = options_refuse(error->message);
    return status == EX_OK ? setup_web(config, flags) : status;
}

int setup_main(int argc, char **argv)
{
    g_autofree char *url = NULL;
    g_autofree char *flags = NULL;
    const GOptionEntry extra[] = {
        {"web", 0, 0, G_OPTION_ARG_FILENAME, &url,
         "Turn the touch table on at this public https address", "URL"},
        {0},
    };
    const Options options = {
        .summary = "Asks for the token from @BotFather, checks it with Telegram, and stores it\n"
                   "where only you can read it. With sudo, it is stored for the service.\n"
                   "With --web, it asks only if there is no token yet, then writes the page's\n"
                   "settings, tries its address, and says what is left.",
        .use = OPTIONS_FOR_TELEGRAM,
        .forgiving = true,
        .extra = extra,
        .common_flags = &flags,
    };
    g_auto(Config) config = {0};
    int status = options_load(&options, argc, argv, &config);
    if (status != EX_OK)
        return status;
    /* Only a mistake in the page's own settings is about to be mended. */
    if (config.mistake && !(url && strstr(config.mistake, "web_url")))
        return options_refuse(config.mistake);
    return url ? set_up_page(&config, url, flags) : set_up_token(&config, flags);
}

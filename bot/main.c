/* The table of subcommands. Each gets its own name as argv[0], and returns a status of sysexits.h.
 */
#include <locale.h>
#include <stdio.h>
#include <sysexits.h>

#include "bot/cli/backup.h"
#include "bot/cli/chats.h"
#include "bot/cli/check/check.h"
#include "bot/cli/engine.h"
#include "bot/cli/export.h"
#include "bot/cli/import.h"
#include "bot/cli/invite.h"
#include "bot/cli/puzzle.h"
#include "bot/cli/restore.h"
#include "bot/cli/run.h"
#include "bot/cli/setup.h"
#include "bot/cli/simulate.h"
#include "bot/cli/status.h"
#include "bot/host/runtime/log.h"

typedef struct {
    const char *name;
    int (*main)(int argc, char **argv);
    const char *summary;
} Subcommand;

static const Subcommand subcommands[] = {
    {"setup", setup_main, "Ask for the token, check it and store it"},
    {"run", run_main, "Run the bot"},
    {"invite", invite_main, "Print a link that lets a group in"},
    {"chats", chats_main, "List the chats, and let one in or shut it out"},
    {"play", play_main, "Play in this terminal or a browser, without Telegram"},
    {"status", status_main, "Say whether the bot is running and well"},
    {"check", check_main, "Explain what is wrong with the settings, token or database"},
    {"backup", backup_main, "Copy the database, even while the bot runs"},
    {"restore", restore_main, "Replace the database with a backup"},
    {"export", export_main, "Write a group's matches as JSON Lines or CSV"},
    {"import", import_main, "Add an old notebook's matches to a group's score book"},
    {"simulate", simulate_main, "Print a game between CPU players"},
    {"puzzle", puzzle_main, "Print a day's puzzle, with its answer"},
    {"engine", engine_main, "Run the CPU player over standard input and output"},
};

static void print_usage(FILE *stream)
{
    fputs("Usage: dominobot COMMAND [OPTION...]\n\n"
          "A Telegram bot with which a family plays dominoes.\n\nCommands:\n",
          stream);
    for (size_t i = 0; i < G_N_ELEMENTS(subcommands); i++)
        fprintf(stream, "  %-10s%s\n", subcommands[i].name, subcommands[i].summary);
    fputs("\n`dominobot COMMAND --help` lists a command's options.\n"
          "`dominobot --version` prints the version.\n",
          stream);
}

static int dispatch(int argc, char **argv)
{
    const char *name = argv[0];
    if (g_str_equal(name, "--version")) {
        puts("dominobot " DOMINOBOT_VERSION);
        return EX_OK;
    }
    if (g_str_equal(name, "--help") || g_str_equal(name, "-h") || g_str_equal(name, "help")) {
        print_usage(stdout);
        return EX_OK;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(subcommands); i++) {
        if (g_str_equal(name, subcommands[i].name)) {
            g_autofree char *program = g_strconcat("dominobot ", name, NULL);
            g_set_prgname(program);
            return subcommands[i].main(argc, argv);
        }
    }
    log_error("\"%s\" is not a command: see `dominobot --help`", name);
    return EX_USAGE;
}

int main(int argc, char **argv)
{
    /* All text is UTF-8, whatever the host's locale; GLib's option parser has to be told. */
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "");
    if (argc < 2) {
        print_usage(stderr);
        return EX_USAGE;
    }
    int status = dispatch(argc - 1, argv + 1);
    if (status == EX_OK && (fflush(stdout) != 0 || ferror(stdout))) {
        log_error("the output could not be written in full");
        return EX_IOERR;
    }
    return status;
}

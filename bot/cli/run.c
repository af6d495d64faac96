#include "bot/cli/run.h"

#include <sysexits.h>

#include "bot/cli/options.h"
#include "bot/cli/play_web.h"
#include "bot/daemon/daemon.h"
#include "bot/terminal/terminal.h"

int run_main(int argc, char **argv)
{
    const Options options = {.summary = "Runs the bot until it is stopped.",
                             .use = OPTIONS_FOR_TELEGRAM};
    g_auto(Config) config = {0};
    int status = options_load_with_token(&options, argc, argv, &config);
    return status == EX_OK ? daemon_run(&config) : status;
}

int play_main(int argc, char **argv)
{
    gboolean web = false;
    const GOptionEntry flags[] = {
        {"web", 0, 0, G_OPTION_ARG_NONE, &web, "Play with real tiles, in a browser on this machine",
         NULL},
        {0},
    };
    const Options options = {
        .summary =
            "Plays in this terminal against CPU players. The game is saved after every move.",
        .use = OPTIONS_FOR_TERMINAL,
        .extra = flags};
    g_auto(Config) config = {0};
    int status = options_load(&options, argc, argv, &config);
    if (status != EX_OK)
        return status;
    return web ? play_web(&config) : terminal_play(&config);
}

#include "bot/cli/run.h"

#include <sysexits.h>

#include "bot/cli/daemon.h"
#include "bot/cli/options.h"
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
    const Options options = {
        .summary =
            "Plays in this terminal against CPU players. The game is saved after every move.",
        .use = OPTIONS_FOR_TERMINAL};
    g_auto(Config) config = {0};
    int status = options_load(&options, argc, argv, &config);
    return status == EX_OK ? terminal_play(&config) : status;
}

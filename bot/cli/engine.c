#include "bot/cli/engine.h"

#include <errno.h>
#include <stdio.h>
#include <sysexits.h>

#include "bot/cli/engine_position.h"
#include "bot/cli/options.h"
#include "bot/host/runtime/fail.h"
#include "core/cpu/cpu.h"
#include "core/cpu/solver.h"
#include "core/notation.h"

enum {
    DEFAULT_MOVETIME_MS = 20,
    MAX_MOVETIME_MS = 60000,
    MAX_SAMPLES = 10000000,
    MAX_LINE = 4096,
};

static const char REQUESTS[] =
    "Requests, on standard input:\n"
    "  move hand=0-1,2-3,3-5,4-4,0-6,1-5,2-2 leader=0 played=6-6,6-3,pass\n"
    "      The move of the seat on turn, touching number first, or \"pass\".\n"
    "      With score=35-12 target=100 it plays for the match.\n"
    "  solve hands=<7 tiles as dealt>/<...>/<...>/<...> leader=0 played=6-6,6-3\n"
    "      The net points of seats 0 and 2 under perfect play with open hands.\n"
    "Both take count=opponents|all and block=player|team.\n"
    "A bad line gets \"error <reason>\".\n";

typedef struct {
    CpuLevel level;
    guint64 movetime_ms; /* 0 when only `samples` limits the thinking */
    guint64 samples;
    guint64 seed;
} Engine;

static bool read_level(const char *name, CpuLevel *level, GError **error)
{
    if (!name)
        return true;
    for (*level = 0; *level < CPU_LEVEL_COUNT; ++*level) {
        if (g_str_equal(name, CPU_LEVEL_NAMES[*level]))
            return true;
    }
    return fail(error, "--level must be easy, normal or expert");
}

static bool read_number(const char *option, const char *text, guint64 least, guint64 most,
                        guint64 *number, GError **error)
{
    if (!text || g_ascii_string_to_unsigned(text, 10, least, most, number, NULL))
        return true;
    return fail(error, "%s must be a whole number from %" G_GUINT64_FORMAT " to %" G_GUINT64_FORMAT,
                option, least, most);
}

static bool read_options(int argc, char **argv, Engine *engine, GError **error)
{
    g_autofree char *level = NULL;
    g_autofree char *movetime = NULL;
    g_autofree char *samples = NULL;
    g_autofree char *seed = NULL;
    const GOptionEntry entries[] = {
        {"level", 0, 0, G_OPTION_ARG_STRING, &level, "easy, normal or expert (the default)", "L"},
        {"movetime", 0, 0, G_OPTION_ARG_STRING, &movetime,
         "Think for at most MS milliseconds (default 20)", "MS"},
        {"samples", 0, 0, G_OPTION_ARG_STRING, &samples,
         "Imagine at most N deals; with --seed alone, replies repeat", "N"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, "Seed the player (default: at random)", "N"},
        {0},
    };
    const Options options = {
        .summary = "The CPU player for the partnership game: one line in, one line out.",
        .details = REQUESTS,
        .use = OPTIONS_ALONE,
        .extra = entries,
    };
    if (!options_parse(&options, argc, argv, error))
        return false;
    *engine = (Engine){CPU_EXPERT, samples ? 0 : DEFAULT_MOVETIME_MS, 0, g_random_int()};
    return read_level(level, &engine->level, error) &&
           read_number("--movetime", movetime, 1, MAX_MOVETIME_MS, &engine->movetime_ms, error) &&
           read_number("--samples", samples, 1, MAX_SAMPLES, &engine->samples, error) &&
           read_number("--seed", seed, 0, G_MAXUINT64, &engine->seed, error);
}

static bool past_deadline(void *deadline)
{
    return g_get_monotonic_time() >= *(gint64 *)deadline;
}

static Move choose(const Engine *engine, const SeatView *view)
{
    gint64 deadline = g_get_monotonic_time() + (gint64)engine->movetime_ms * 1000;
    CpuBudget budget = {
        .seed = engine->seed,
        .samples = (int)engine->samples,
        .out_of_time = engine->movetime_ms ? past_deadline : NULL,
        .clock = &deadline,
    };
    return cpu_choose(view, engine->level, &budget);
}

static void answer(const Engine *engine, const GString *line)
{
    Position position;
    const char *reason = line->len > MAX_LINE             ? "the line is too long"
                         : strlen(line->str) != line->len ? "the line holds a zero byte"
                                                          : position_read(line->str, &position);
    if (reason) {
        printf("error %s\n", reason);
    } else if (position.question == ASKS_VALUE) {
        Solver solver;
        printf("%d\n", solver_value(&solver, &position.round));
    } else if (line_fitting(&position.view.line, position.view.hand)) {
        puts(notation_of_move(choose(engine, &position.view)).text);
    } else {
        puts("pass");
    }
}

/* Keeps one byte more than MAX_LINE, so that an endless line cannot use up the memory. */
static bool read_line(GString *line)
{
    int byte;
    g_string_truncate(line, 0);
    while ((byte = getchar()) != EOF && byte != '\n') {
        if (line->len <= MAX_LINE)
            g_string_append_c(line, (char)byte);
    }
    return byte != EOF || line->len > 0;
}

int engine_main(int argc, char **argv)
{
    Engine engine;
    g_autoptr(GError) error = NULL;
    if (!read_options(argc, argv, &engine, &error))
        return options_misused("engine", error->message);
    g_autoptr(GString) line = g_string_new(NULL);
    while (!ferror(stdout) && read_line(line)) {
        answer(&engine, line);
        fflush(stdout);
    }
    if (ferror(stdin) || ferror(stdout)) {
        log_error("cannot %s: %s", ferror(stdin) ? "read" : "write", g_strerror(errno));
        return EX_IOERR;
    }
    return EX_OK;
}

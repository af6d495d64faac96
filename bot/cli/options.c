#include "bot/cli/options.h"

#include <sysexits.h>
#include <unistd.h>

#include "bot/host/runtime/fail.h"
#include "bot/host/settings/config_load.h"
#include "bot/host/settings/places.h"
#include "bot/host/settings/token.h"

static bool parse(const Options *options, int argc, char **argv, ConfigFlags *flags, GError **error)
{
    const GOptionEntry common[] = {
        {"config", 0, 0, G_OPTION_ARG_FILENAME, &flags->file, "Read the settings from FILE",
         "FILE"},
        {"db", 0, 0, G_OPTION_ARG_FILENAME, &flags->db, "The database of games", "FILE"},
        {0},
    };
    const GOptionEntry telegram[] = {
        {"api-url", 0, 0, G_OPTION_ARG_FILENAME, &flags->api_url, "The Bot API server", "URL"},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(options->operand);
    g_option_context_set_summary(context, options->summary);
    g_option_context_set_description(context, options->details);
    if (options->use != OPTIONS_ALONE)
        g_option_context_add_main_entries(context, common, NULL);
    if (options->use == OPTIONS_FOR_TELEGRAM)
        g_option_context_add_main_entries(context, telegram, NULL);
    if (options->extra)
        g_option_context_add_main_entries(context, options->extra, NULL);
    if (!g_option_context_parse(context, &argc, &argv, error))
        return false;

    int wanted = options->operand ? 2 : 1;
    if (argc < wanted)
        return fail(error, "%s is missing", options->operand);
    return argc == wanted || fail(error, "\"%s\" is not expected here", argv[wanted]);
}

bool options_parse(const Options *options, int argc, char **argv, GError **error)
{
    ConfigFlags none = {0};
    return parse(options, argc, argv, &none, error);
}

int options_misused(const char *command, const char *mistake)
{
    log_error("%s: see `dominobot %s --help`", mistake, command);
    return EX_USAGE;
}

static void add_flag(GString *line, const char *name, const char *value)
{
    if (!value)
        return;
    bool is_plain = g_regex_match_simple("^[\\w/.:@%+-]+\\z", value, G_REGEX_RAW, 0);
    g_autofree char *quoted = g_shell_quote(value);
    g_string_append_printf(line, " --%s %s", name, is_plain ? value : quoted);
}

static char *spell_flags(const ConfigFlags *flags)
{
    GString *line = g_string_new(NULL);
    add_flag(line, "config", flags->file);
    add_flag(line, "db", flags->db);
    add_flag(line, "api-url", flags->api_url);
    return g_string_free(line, false);
}

int options_load(const Options *options, int argc, char **argv, Config *config)
{
    g_autoptr(GError) error = NULL;
    ConfigFlags flags = {.terminal = options->use == OPTIONS_FOR_TERMINAL,
                         .forgiving = options->forgiving};
    const char *command = argv[0];
    int status = EX_OK;
    *config = (Config){0};
    if (!parse(options, argc, argv, &flags, &error)) {
        status = options_misused(command, error->message);
    } else if (!config_load(config, &flags, &error)) {
        status = options_refuse(error->message);
    } else {
        log_set_level(config->log_level);
    }
    if (options->common_flags)
        *options->common_flags = spell_flags(&flags);
    g_free(flags.file);
    g_free(flags.db);
    g_free(flags.api_url);
    return status;
}

int options_load_with_token(const Options *options, int argc, char **argv, Config *config)
{
    g_autoptr(GError) error = NULL;
    int status = options_load(options, argc, argv, config);
    return status != EX_OK || token_load(config, &error) ? status : options_refuse(error->message);
}

int options_refuse(const char *problem)
{
    log_error("%s", problem);
    return EX_CONFIG;
}

const char *options_sudo_hint(void)
{
    g_autofree char *hint =
        g_strdup_printf(" For the service's games, use `sudo %s`.", g_get_prgname());
    return places_sudo_would_differ() ? g_intern_string(hint) : "";
}

int options_refuse_database(const Config *config, const char *problem)
{
    log_error("%s%s", problem, access(config->db, R_OK) == 0 ? "" : options_sudo_hint());
    return EX_CONFIG;
}

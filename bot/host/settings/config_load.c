#include "bot/host/settings/config_load.h"

#include <unistd.h>

#include "bot/host/runtime/fail.h"
#include "bot/host/settings/config_fields.h"
#include "bot/host/settings/config_file.h"
#include "bot/host/settings/places.h"

enum { MOST_DEFAULT_THREADS = 4 };

Config config_defaults(void)
{
    /* One core is left to the thread that answers taps. */
    int spare_cores = (int)g_get_num_processors() - 1;
    Config config = {.cpu_threads = CLAMP(spare_cores, 1, MOST_DEFAULT_THREADS)};
    config_fields_set_defaults(&config);
    return config;
}

static bool take_from_file(void *context, const char *name, const char *value, GError **error)
{
    Config *config = context;
    g_autofree char *folder = g_path_get_dirname(config->file);
    return config_field_set(config, name, value, folder, error);
}

static void note_mistake(Config *config, const GError *error)
{
    if (!config->mistake)
        config->mistake = g_strdup(error->message);
}

/* A file that was asked for by name and cannot be read is never forgiven. */
static bool read_file(Config *config, const char *flag, GError **error)
{
    const char *variable = g_getenv("DOMINOBOT_CONFIG");
    const char *named = flag ? flag : variable && *variable ? variable : NULL;
    config->file = named ? g_canonicalize_filename(named, NULL) : NULL;
    places_confine(config->file);
    if (!named)
        config->file = places_find("dominobot.conf");
    g_autoptr(GError) mistake = NULL;
    if (!config->file || config_file_read(config->file, take_from_file, config, &mistake))
        return true;
    note_mistake(config, mistake);
    return !named || access(config->file, R_OK) == 0 || fail(error, "%s", mistake->message);
}

/* An empty variable counts as not set. */
static void read_environment(Config *config)
{
    for (size_t i = 0; config_field_name(i); i++) {
        g_autofree char *upper = g_ascii_strup(config_field_name(i), -1);
        g_autofree char *variable = g_strconcat("DOMINOBOT_", upper, NULL);
        const char *given = g_getenv(variable);
        g_autofree char *value = config_file_unquote(given ? given : "");
        g_autoptr(GError) mistake = NULL;
        if (*value && !config_field_set(config, config_field_name(i), value, NULL, &mistake)) {
            g_prefix_error(&mistake, "%s: ", variable);
            note_mistake(config, mistake);
        }
    }
}

static bool read_flags(Config *config, const ConfigFlags *flags, GError **error)
{
    if (flags->terminal)
        g_clear_pointer(&config->db, g_free);
    return (!flags->db || config_field_set(config, "db", flags->db, NULL, error)) &&
           (!flags->api_url || config_field_set(config, "api_url", flags->api_url, NULL, error));
}

bool config_load(Config *config, const ConfigFlags *flags, GError **error)
{
    *config = config_defaults();
    if (!read_file(config, flags->file, error))
        return false;
    read_environment(config);
    if (!config->web_listen != !config->web_url && !config->mistake)
        config->mistake = g_strdup("the touch table needs both web_listen and web_url: set both, "
                                   "or neither to leave it off");
    if (config->mistake && !flags->forgiving)
        return fail(error, "%s", config->mistake);
    if (!read_flags(config, flags, error))
        return false;
    if (!config->db)
        config->db = places_database(flags->terminal);
    return config->db ||
           fail(error, "this user has no home folder for the database: name one with --db");
}

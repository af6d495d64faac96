#include "bot/host/config_load.h"

#include "bot/host/config_fields.h"
#include "bot/host/config_file.h"
#include "bot/host/places.h"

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

static bool read_file(Config *config, const char *flag, GError **error)
{
    const char *variable = g_getenv("DOMINOBOT_CONFIG");
    const char *named = flag ? flag : variable && *variable ? variable : NULL;
    config->file = named ? g_canonicalize_filename(named, NULL) : NULL;
    places_confine(config->file);
    if (!named)
        config->file = places_find("dominobot.conf");
    return !config->file || config_file_read(config->file, take_from_file, config, error);
}

/* An empty variable counts as not set. */
static bool read_environment(Config *config, GError **error)
{
    for (size_t i = 0; config_field_name(i); i++) {
        g_autofree char *upper = g_ascii_strup(config_field_name(i), -1);
        g_autofree char *variable = g_strconcat("DOMINOBOT_", upper, NULL);
        const char *given = g_getenv(variable);
        g_autofree char *value = config_file_unquote(given ? given : "");
        if (*value && !config_field_set(config, config_field_name(i), value, NULL, error)) {
            g_prefix_error(error, "%s: ", variable);
            return false;
        }
    }
    return true;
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
    if (!read_file(config, flags->file, error) || !read_environment(config, error) ||
        !read_flags(config, flags, error))
        return false;
    if (!config->db)
        config->db = places_database(flags->terminal);
    return true;
}

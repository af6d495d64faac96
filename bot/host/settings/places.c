#include "bot/host/settings/places.h"

#include <errno.h>
#include <pwd.h>
#include <unistd.h>

static char *confined;

void places_confine(const char *config_file)
{
    g_free(confined);
    confined = config_file ? g_path_get_dirname(config_file) : NULL;
}

static const char *variable(const char *name)
{
    const char *value = g_getenv(name);
    return value && *value ? value : NULL;
}

/* GLib would log two warnings, and then take / for the home. */
const char *places_home(void)
{
    return variable("HOME") || getpwuid(getuid()) ? g_get_home_dir() : NULL;
}

static char *in_user_config(const char *name)
{
    if (!places_home() && !variable("XDG_CONFIG_HOME"))
        return NULL;
    return g_build_filename(g_get_user_config_dir(), "dominobot", name, NULL);
}

static char *in_user_data(const char *name)
{
    if (!places_home() && !variable("XDG_DATA_HOME"))
        return NULL;
    return g_build_filename(g_get_user_data_dir(), "dominobot", name, NULL);
}

static char *if_exists(char *path)
{
    if (path && g_file_test(path, G_FILE_TEST_EXISTS))
        return path;
    g_free(path);
    return NULL;
}

char *places_find(const char *name)
{
    if (confined)
        return if_exists(g_build_filename(confined, name, NULL));
    char *own = if_exists(in_user_config(name));
    if (own)
        return own;
    /* A folder that cannot be searched is to be reported: it may hold allowed_chats. */
    char *shared = g_build_filename(PLACES_SYSTEM_CONFIG, name, NULL);
    return access(PLACES_SYSTEM_CONFIG, X_OK) != 0 && errno == EACCES ? shared : if_exists(shared);
}

char *places_new(const char *name)
{
    if (confined)
        return g_build_filename(confined, name, NULL);
    char *own = geteuid() == 0 ? NULL : in_user_config(name);
    return own ? own : g_build_filename(PLACES_SYSTEM_CONFIG, name, NULL);
}

char *places_credential(const char *name)
{
    const char *folder = variable("CREDENTIALS_DIRECTORY");
    return folder ? if_exists(g_build_filename(folder, name, NULL)) : NULL;
}

char *places_readable(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    bool is_withheld = g_str_equal(folder, PLACES_SYSTEM_CONFIG) && access(path, R_OK) != 0;
    char *copy = is_withheld ? places_credential(name) : NULL;
    return copy ? copy : g_strdup(path);
}

bool places_in_service(void)
{
    return variable("STATE_DIRECTORY") != NULL;
}

bool places_have_service(void)
{
    static const char *const folders[] = {"/etc", "/usr/local/lib", "/usr/lib", "/lib"};
    if (!g_file_test("/run/systemd/system", G_FILE_TEST_IS_DIR))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *unit = g_strconcat(folders[i], "/systemd/system/dominobot.service", NULL);
        if (g_file_test(unit, G_FILE_TEST_IS_REGULAR))
            return true;
    }
    return false;
}

bool places_sudo_would_differ(void)
{
    return !confined && geteuid() != 0 && !places_in_service() && places_have_service();
}

/* `sudo dominobot restore` means the service's games, even before its first start: systemd takes
 * over a folder that is already there. But a root who has been playing without it keeps theirs. */
static const char *service_state(void)
{
    if (places_in_service())
        return variable("STATE_DIRECTORY");
    if (confined || geteuid() != 0)
        return NULL;
    g_autofree char *own = if_exists(in_user_data("games.db"));
    bool has_run = g_file_test(PLACES_SYSTEM_STATE, G_FILE_TEST_IS_DIR);
    return has_run || (places_have_service() && !own) ? PLACES_SYSTEM_STATE : NULL;
}

char *places_database(bool terminal)
{
    const char *state = terminal ? NULL : service_state();
    char *path = state ? g_build_filename(state, "games.db", NULL)
                       : in_user_data(terminal ? "terminal.db" : "games.db");
    g_autofree char *folder = path ? g_path_get_dirname(path) : NULL;
    /* If this fails, opening the database reports it. */
    if (folder)
        g_mkdir_with_parents(folder, 0700);
    return path;
}

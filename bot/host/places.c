#include "bot/host/places.h"

#include <errno.h>
#include <unistd.h>

static char *confined;

void places_confine(const char *config_file)
{
    g_free(confined);
    confined = config_file ? g_path_get_dirname(config_file) : NULL;
}

static char *in_user_config(const char *name)
{
    return g_build_filename(g_get_user_config_dir(), "dominobot", name, NULL);
}

static char *if_exists(char *path)
{
    if (g_file_test(path, G_FILE_TEST_EXISTS))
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
    if (geteuid() == 0)
        return g_build_filename(PLACES_SYSTEM_CONFIG, name, NULL);
    return in_user_config(name);
}

/* `sudo dominobot backup` means the service's games, on a machine that has the service. */
static const char *service_state(void)
{
    const char *given = g_getenv("STATE_DIRECTORY");
    if (given && *given)
        return given;
    if (!confined && geteuid() == 0 && g_file_test(PLACES_SYSTEM_STATE, G_FILE_TEST_IS_DIR))
        return PLACES_SYSTEM_STATE;
    return NULL;
}

char *places_database(bool terminal)
{
    const char *state = terminal ? NULL : service_state();
    g_autofree char *folder =
        state ? g_strdup(state) : g_build_filename(g_get_user_data_dir(), "dominobot", NULL);
    /* If this fails, opening the database reports it. */
    g_mkdir_with_parents(folder, 0700);
    return g_build_filename(folder, terminal ? "terminal.db" : "games.db", NULL);
}

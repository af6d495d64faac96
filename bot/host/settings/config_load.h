/* Finds the host's settings: flags win over the environment, which wins over the file. */
#pragma once

#include "bot/host/settings/config.h"

/* What the command line says. A flag that was not given is NULL. */
typedef struct {
    char *file;
    char *db;
    char *api_url;
    bool terminal;  /* the terminal game keeps away from the daemon's database */
    bool forgiving; /* a bad setting is passed over, and noted in config->mistake */
} ConfigFlags;

/* Every setting at its default, with no database and no token. Release it with config_clear. */
Config config_defaults(void);

/* Reads every setting, but not the token. The file is the one named by the flag, or by
 * DOMINOBOT_CONFIG (/dev/null for none), or else the first that exists in the usual places.
 * Release `config` with config_clear whatever the result. */
bool config_load(Config *config, const ConfigFlags *flags, GError **error);

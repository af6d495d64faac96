/* Where the bot's files are when no setting says. The caller frees each result. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define PLACES_SYSTEM_CONFIG "/etc/dominobot"
#define PLACES_SYSTEM_STATE "/var/lib/dominobot"

/* Makes the folder of this config file the only one searched, so that a second bot or a test
 * cannot pick up the first one's files. NULL restores the user's folder and the system's. */
void places_confine(const char *config_file);

/* The first file of this name in the config folders, or NULL. */
char *places_find(const char *name);

/* Where to store a file so that places_find finds it. Root's go to the system's folder. */
char *places_new(const char *name);

/* The default database. The folder is created if it is missing. */
char *places_database(bool terminal);

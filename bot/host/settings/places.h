/* Where the bot's files are when no setting says. The caller frees each result. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define PLACES_SYSTEM_CONFIG "/etc/dominobot"
#define PLACES_SYSTEM_STATE "/var/lib/dominobot"

#define PLACES_SERVICE_READS                                                                       \
    "the service has a user of its own, which sees no home folder and no file that is only root's"

/* NULL for a user who has none. Not to be freed. */
const char *places_home(void);

/* Makes the folder of this config file the only one searched, so that a second bot or a test
 * cannot pick up the first one's files. NULL restores the user's folder and the system's. */
void places_confine(const char *config_file);

/* The first file of this name in the config folders, or NULL. */
char *places_find(const char *name);

/* Where to store a file so that places_find finds it. Root's go to the system's folder. */
char *places_new(const char *name);

/* The systemd credential of this name, or NULL. */
char *places_credential(const char *name);

/* Where to read `path`. The service gets the settings and the token as credentials, so that their
 * files can be root's alone. */
char *places_readable(const char *path);

/* The default database, or NULL for want of a home. The folder is created if it is missing. */
char *places_database(bool terminal);

/* Whether this process is the service, or runs as it does. */
bool places_in_service(void);

/* Whether systemd runs this machine, and has the service installed. */
bool places_have_service(void);

/* Whether this is an ordinary user, who under sudo would get the service's files instead. */
bool places_sudo_would_differ(void);

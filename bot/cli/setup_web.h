/* `dominobot setup --web URL`: turns the touch table on. */
#pragma once

#include "bot/host/settings/config.h"

/* Writes web_url and web_listen to the settings file, tries the address, and prints what is left to
 * do. `config` has the token and the address; `flags` go with each command that it suggests.
 * Returns an exit status, which is 0 only if the address reaches this machine. */
int setup_web(Config *config, const char *flags);

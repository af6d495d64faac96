/* What `dominobot check` says about the touch table. */
#pragma once

#include "bot/host/settings/config.h"

/* Whether it can listen, and whether its public address leads to the running bot. Returns an exit
 * status. */
int check_web(const Config *config);

/* The second alone, which needs the token. */
int check_web_address(const Config *config);

/* The step in BotFather, which is optional. */
void check_web_link(const Config *config, bool has_main_app);

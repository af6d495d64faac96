/* `dominobot run`. */
#pragma once

#include "bot/config.h"

/* Runs until told to stop. The settings must hold a token. Returns a status of sysexits.h. */
int daemon_run(const Config *config);

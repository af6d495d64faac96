/* The daemon: it puts the front ends on one loop, and goes round it. */
#pragma once

#include "bot/host/settings/config.h"

/* Runs until told to stop. The settings must hold a token. Returns a status of sysexits.h. */
int daemon_run(const Config *config);

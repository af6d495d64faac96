/* `dominobot play --web`: the touch table against robots, on this machine alone. */
#pragma once

#include "bot/host/settings/config.h"

/* Serves it until it is told to stop. Returns a status of sysexits.h. */
int play_web(const Config *config);

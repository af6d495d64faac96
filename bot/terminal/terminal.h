/* `dominobot play`: the conversation of a private chat, on standard input and output. */
#pragma once

#include "bot/host/settings/config.h"

/* Returns a status of sysexits.h. */
int terminal_play(const Config *config);

/* The system's time zones, which quiet hours and the score book's months depend on. */
#pragma once

#include <stdbool.h>

#define TZDATA_MISSING                                                                             \
    "this machine has no time zones, so nobody can choose one for quiet hours. Install the package tzdata."

bool tzdata_is_installed(void);

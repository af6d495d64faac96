/* What keeps a screen simple. */
#pragma once

#include "tests/support/family.h"

/* Says how the screen is crowded, lacks its one next step or has no way back; or gives NULL. */
const char *plainness_fault(const Delivery *delivery);

/* Its text and then its buttons, for a failure's message. */
Phrase plainness_describe(const Screen *screen);

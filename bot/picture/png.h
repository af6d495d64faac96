/* Pictures of the table, as PNG files. They hold no words, and need no fonts. */
#pragma once

#include <glib.h>

#include "bot/picture/spec.h"

/* Every picture without a viewer has the same size, so that the buttons below it stay put.
 * Safe on any thread. The caller unrefs the result, which is NULL on failure or for PICTURE_NONE.
 */
GBytes *picture_of(const PictureSpec *spec);

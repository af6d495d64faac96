/* Pictures as PNG files. Without fonts a table has no names, and a card fails. */
#pragma once

#include <glib.h>

#include "bot/picture/spec.h"

/* Every table without a viewer has the same size, so that the buttons below it stay put.
 * Safe on any thread. The caller unrefs the result, which is NULL on failure or for PICTURE_NONE.
 */
GBytes *picture_of(const PictureSpec *spec);

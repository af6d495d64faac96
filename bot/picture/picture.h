/* Pictures of the table, as PNG files. They hold no text, so they need no fonts.
 * Safe on any thread. The caller unrefs the result, which is NULL on failure. */
#pragma once

#include <glib.h>

#include "core/line.h"

/* The line, with its open ends and its last tile marked; an empty table for an empty line.
 * Always the same size, so that the buttons below it stay put from move to move. */
GBytes *picture_of_line(const Line *line);

/* The same table with a hand below it, in which the `playable` tiles stand out. */
GBytes *picture_of_table_and_hand(const Line *line, TileSet hand, TileSet playable);

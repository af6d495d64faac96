/* How a layout looks. Every mark differs in shape as well as in colour. */
#pragma once

#include <cairo.h>

#include "bot/picture/layout.h"

/* The wood under the whole picture, and the table's cloth. */
void paint_table(cairo_t *cr);

/* `newest` is the index of the tile to mark as the last one played. */
void paint_line(cairo_t *cr, const LineLayout *layout, int newest);

void paint_hand(cairo_t *cr, const HandLayout *layout);

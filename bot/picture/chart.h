/* The ladder over time: a line for each person, with their name at its end. */
#pragma once

#include "bot/picture/brush.h"
#include "bot/picture/card_spec.h"

/* Enough for every name. */
int chart_height(const Chart *chart);

/* Time runs to the right in any language. */
void chart_paint(cairo_t *cr, const Chart *chart, Area area, bool right_to_left);

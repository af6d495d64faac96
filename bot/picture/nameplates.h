/* How the seats, the stock and the total look, each on its plate at the table's edge. */
#pragma once

#include <cairo.h>

#include "bot/picture/brush.h"
#include "bot/picture/plan.h"

void nameplates_paint_seat(cairo_t *cr, const SeatPlan *seat);
void nameplates_paint_stock(cairo_t *cr, const CounterPlan *stock);
void nameplates_paint_total(cairo_t *cr, const CounterPlan *total);

/* In place of the tiles of someone who has played them all. `size` is its radius. */
void nameplates_paint_star(cairo_t *cr, Box rack, double size);

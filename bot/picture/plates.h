/* How the seats and the stock look, each on its plate at the table's edge. */
#pragma once

#include <cairo.h>

#include "bot/picture/plan.h"

void plates_paint_seat(cairo_t *cr, const SeatPlan *seat);
void plates_paint_stock(cairo_t *cr, const StockPlan *stock);

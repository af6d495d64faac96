/* How a plan looks. Every mark differs in shape as well as in colour. */
#pragma once

#include <cairo.h>

#include "bot/picture/brush.h"
#include "bot/picture/plan.h"

/* Covers the whole surface, which may be only a strip of the picture. */
void paint_plan(cairo_t *cr, const Plan *plan);

/* Wood everywhere, and the cloth in this box. */
void paint_table(cairo_t *cr, Box table);

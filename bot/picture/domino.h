/* How one tile looks. */
#pragma once

#include "bot/picture/brush.h"

typedef enum { FINISH_PLAIN, FINISH_NEWEST, FINISH_UNPLAYABLE } Finish;

void domino_paint(cairo_t *cr, const PlacedTile *tile, int side, Finish finish);

/* Each of these goes under a tile, and so is painted before it. */
void domino_paint_shadow(cairo_t *cr, const PlacedTile *tile, int side);
void domino_paint_outline(cairo_t *cr, const PlacedTile *tile, int side);
void domino_paint_ring(cairo_t *cr, const PlacedTile *tile, int side, Colour colour);

/* A tile face down. */
void domino_paint_back(cairo_t *cr, Box box, Colour colour);

/* A place for a tile, chalked on the cloth. */
void domino_paint_place(cairo_t *cr, Box box, int side, Colour inside);

/* Adds the square's pips to the path. */
void domino_trace_pips(cairo_t *cr, Square square, double side, bool upright);

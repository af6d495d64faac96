#include "bot/picture/domino.h"

#include <glib.h>
#include <math.h>

static const struct {
    Colour face;
    Colour edge;
} FINISHES[] = {
    [FINISH_PLAIN] = {IVORY, IVORY_EDGE},
    [FINISH_NEWEST] = {GOLD, GOLD_EDGE},
    [FINISH_UNPLAYABLE] = {FADED, FADED_EDGE},
};

/* In sides of a square. */
static const double SEAM = 0.028;
static const double CORNER = 0.14;
static const double THICKNESS = 0.055;
static const double PIP_RADIUS = 0.1;
static const double PIP_SPACING = 0.248;

/* A six's two rows run along the tile, as on a real one. */
void domino_trace_pips(cairo_t *cr, Square square, double side, bool upright)
{
    /* A bit for each place in three rows of three. */
    static const unsigned PLACES[SUIT_COUNT] = {0, 0020, 0104, 0124, 0505, 0525, 0555};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            if (!(PLACES[square.pips] >> (3 * row + column) & 1))
                continue;
            double across = (column - 1) * PIP_SPACING * side;
            double along = (row - 1) * PIP_SPACING * side;
            brush_disc(cr, square.x + (upright ? across : along),
                       square.y + (upright ? along : -across), PIP_RADIUS * side);
        }
    }
}

static Box box_of(const PlacedTile *tile, int side)
{
    Square a = tile->halves[0];
    Square b = tile->halves[1];
    Box box = {(a.x + b.x) / 2.0, (a.y + b.y) / 2.0, side + ABS(a.x - b.x), side + ABS(a.y - b.y)};
    return brush_grown(box, -SEAM * side);
}

void domino_paint_shadow(cairo_t *cr, const PlacedTile *tile, int side)
{
    Box box = box_of(tile, side);
    if (!brush_reaches(cr, brush_grown(box, 0.2 * side)))
        return;
    box.y += 1.5 * THICKNESS * side;
    cairo_set_source_rgba(cr, 0, 0, 0, 0.22);
    brush_box(cr, brush_grown(box, 2 * SEAM * side), (CORNER + 2 * SEAM) * side);
    cairo_fill(cr);
}

void domino_paint(cairo_t *cr, const PlacedTile *tile, int side, Finish finish)
{
    Box box = box_of(tile, side);
    if (!brush_reaches(cr, box))
        return;
    bool upright = box.height > box.width;
    brush_box(cr, box, CORNER * side);
    brush_fill(cr, FINISHES[finish].edge);

    /* The face lies a little higher, which shows the tile's thickness below it. */
    cairo_save(cr);
    cairo_translate(cr, 0, -THICKNESS * side / 2);
    box.height -= THICKNESS * side;
    brush_box(cr, box, CORNER * side);
    brush_fill(cr, FINISHES[finish].face);

    double dx = upright ? 0.37 * side : 0;
    double dy = upright ? 0 : 0.35 * side;
    cairo_move_to(cr, box.x - dx, box.y - dy);
    cairo_line_to(cr, box.x + dx, box.y + dy);
    brush_stroke(cr, GROOVE, 0.03 * side);
    brush_disc(cr, box.x, box.y, 0.05 * side);
    brush_fill(cr, BRASS);

    for (int i = 0; i < 2; i++) {
        /* The seam shortens each half at its outer end. */
        Square half = tile->halves[i];
        half.x += (int)lround((box.x - half.x) * 2 * SEAM);
        half.y += (int)lround((box.y - half.y) * 2 * SEAM);
        domino_trace_pips(cr, half, side, upright);
    }
    brush_fill(cr, INK);
    cairo_restore(cr);
}

void domino_paint_outline(cairo_t *cr, const PlacedTile *tile, int side)
{
    brush_box(cr, brush_grown(box_of(tile, side), SEAM * side), (CORNER + SEAM) * side);
    brush_fill(cr, INK);
}

void domino_paint_ring(cairo_t *cr, const PlacedTile *tile, int side, Colour colour)
{
    brush_box(cr, brush_grown(box_of(tile, side), 0.07 * side), (CORNER + 0.07) * side);
    brush_fill(cr, colour);
    domino_paint_outline(cr, tile, side);
}

void domino_paint_back(cairo_t *cr, Box box, Colour colour)
{
    double side = MIN(box.width, box.height);
    brush_box(cr, brush_grown(box, 2), CORNER * side + 2);
    brush_fill(cr, INK);
    brush_box(cr, box, CORNER * side);
    brush_fill(cr, IVORY);
    brush_box(cr, brush_grown(box, -round(0.1 * side)), CORNER * side / 2);
    brush_fill(cr, colour);
}

void domino_paint_place(cairo_t *cr, Box box, int side, Colour inside)
{
    if (!brush_reaches(cr, brush_grown(box, 0.1 * side)))
        return;
    /* Equal dashes, whose number goes evenly round the outline. */
    double radius = 0.2 * side;
    double outline = 2 * (box.width + box.height) - (8 - 2 * G_PI) * radius;
    double dash = outline / (8 * round(outline / side));
    brush_box(cr, box, radius);
    brush_use(cr, inside);
    cairo_fill_preserve(cr);
    cairo_set_dash(cr, &dash, 1, 0);
    brush_stroke(cr, CHALK, 0.035 * side);
    cairo_set_dash(cr, NULL, 0, 0);
}

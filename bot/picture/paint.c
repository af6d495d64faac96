#include "bot/picture/paint.h"

#include <glib.h>
#include <math.h>

/* Flat colours that differ in brightness: they make a small PNG, and survive JPEG. */
typedef enum {
    WOOD = 0x4a2c1a,
    WOOD_LIGHT = 0x7a4e2d,
    CLOTH = 0x17603f,
    CLOTH_DARK = 0x0f472e,
    IVORY = 0xfffaec,
    IVORY_EDGE = 0xc4b48e,
    FADED = 0xd9d1c0,
    FADED_EDGE = 0x93876f,
    GOLD = 0xffd75e,
    GOLD_EDGE = 0xc08a1c,
    BRASS = 0xb98a2e,
    GROOVE = 0x6f6146,
    INK = 0x17140f,
    BLUE = 0x1146b8,
    CHALK = 0xa8dcff,
    WHITE = 0xffffff,
} Colour;

typedef struct {
    Colour face;
    Colour edge;
} Finish;

static const Finish PLAIN = {IVORY, IVORY_EDGE};
static const Finish NEWEST = {GOLD, GOLD_EDGE};
static const Finish UNPLAYABLE = {FADED, FADED_EDGE};

/* In sides of a square. */
static const double SEAM = 0.028;
static const double CORNER = 0.14;
static const double THICKNESS = 0.055;
static const double PIP_RADIUS = 0.1;
static const double PIP_SPACING = 0.248;

enum { RIM = 16, CLOTH_CORNER = 30, FIRST_PLACE = 140 }; /* in pixels */

typedef struct {
    double x; /* of its centre */
    double y;
    double width;
    double height;
} Box;

static const Box TABLE = {(double)PICTURE_WIDTH / 2, (double)TABLE_HEIGHT / 2, PICTURE_WIDTH,
                          TABLE_HEIGHT};

static void use(cairo_t *cr, Colour colour)
{
    cairo_set_source_rgb(cr, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0);
}

static void fill(cairo_t *cr, Colour colour)
{
    use(cr, colour);
    cairo_fill(cr);
}

static void stroke(cairo_t *cr, Colour colour, double width)
{
    use(cr, colour);
    cairo_set_line_width(cr, width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(cr);
}

static Box grown(Box box, double by)
{
    return (Box){box.x, box.y, box.width + 2 * by, box.height + 2 * by};
}

static void trace_box(cairo_t *cr, Box box, double radius)
{
    double dx = box.width / 2 - radius;
    double dy = box.height / 2 - radius;
    cairo_new_sub_path(cr);
    cairo_arc(cr, box.x + dx, box.y + dy, radius, 0, G_PI_2);
    cairo_arc(cr, box.x - dx, box.y + dy, radius, G_PI_2, G_PI);
    cairo_arc(cr, box.x - dx, box.y - dy, radius, G_PI, 3 * G_PI_2);
    cairo_arc(cr, box.x + dx, box.y - dy, radius, 3 * G_PI_2, 2 * G_PI);
    cairo_close_path(cr);
}

static void trace_disc(cairo_t *cr, double x, double y, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
}

/* A six's two rows run along the tile, as on a real one. */
static void trace_pips(cairo_t *cr, Square square, double side, bool upright)
{
    /* A bit for each place in three rows of three. */
    static const unsigned PLACES[SUIT_COUNT] = {0, 0020, 0104, 0124, 0505, 0525, 0555};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            if (!(PLACES[square.pips] >> (3 * row + column) & 1))
                continue;
            double across = (column - 1) * PIP_SPACING * side;
            double along = (row - 1) * PIP_SPACING * side;
            trace_disc(cr, square.x + (upright ? across : along),
                       square.y + (upright ? along : -across), PIP_RADIUS * side);
        }
    }
}

static Box box_of(const PlacedTile *tile, int side)
{
    Square a = tile->halves[0];
    Square b = tile->halves[1];
    Box box = {(a.x + b.x) / 2.0, (a.y + b.y) / 2.0, side + ABS(a.x - b.x), side + ABS(a.y - b.y)};
    return grown(box, -SEAM * side);
}

static void paint_shadow(cairo_t *cr, const PlacedTile *tile, int side)
{
    Box box = box_of(tile, side);
    box.y += 1.5 * THICKNESS * side;
    cairo_set_source_rgba(cr, 0, 0, 0, 0.22);
    trace_box(cr, grown(box, 2 * SEAM * side), (CORNER + 2 * SEAM) * side);
    cairo_fill(cr);
}

static void paint_tile(cairo_t *cr, const PlacedTile *tile, int side, Finish finish)
{
    Box box = box_of(tile, side);
    bool upright = box.height > box.width;
    trace_box(cr, box, CORNER * side);
    fill(cr, finish.edge);

    /* The face lies a little higher, which shows the tile's thickness below it. */
    cairo_save(cr);
    cairo_translate(cr, 0, -THICKNESS * side / 2);
    box.height -= THICKNESS * side;
    trace_box(cr, box, CORNER * side);
    fill(cr, finish.face);

    double dx = upright ? 0.37 * side : 0;
    double dy = upright ? 0 : 0.35 * side;
    cairo_move_to(cr, box.x - dx, box.y - dy);
    cairo_line_to(cr, box.x + dx, box.y + dy);
    stroke(cr, GROOVE, 0.03 * side);
    trace_disc(cr, box.x, box.y, 0.05 * side);
    fill(cr, BRASS);

    for (int i = 0; i < 2; i++) {
        /* The seam shortens each half at its outer end. */
        Square half = tile->halves[i];
        half.x += (int)lround((box.x - half.x) * 2 * SEAM);
        half.y += (int)lround((box.y - half.y) * 2 * SEAM);
        trace_pips(cr, half, side, upright);
    }
    fill(cr, INK);
    cairo_restore(cr);
}

/* A place for a tile, chalked on the cloth. */
static void paint_place(cairo_t *cr, Box box, int side, Colour inside)
{
    /* Equal dashes, whose number goes evenly round the outline. */
    double radius = 0.2 * side;
    double outline = 2 * (box.width + box.height) - (8 - 2 * G_PI) * radius;
    double dash = outline / (8 * round(outline / side));
    trace_box(cr, box, radius);
    use(cr, inside);
    cairo_fill_preserve(cr);
    cairo_set_dash(cr, &dash, 1, 0);
    stroke(cr, CHALK, 0.035 * side);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void paint_end(cairo_t *cr, Square end, int side)
{
    paint_place(cr, (Box){end.x, end.y, 0.9 * side, 0.9 * side}, side, BLUE);
    trace_pips(cr, end, 0.88 * side, true);
    fill(cr, WHITE);
}

static void paint_ring(cairo_t *cr, const PlacedTile *tile, int side)
{
    Box box = box_of(tile, side);
    trace_box(cr, grown(box, 0.07 * side), (CORNER + 0.07) * side);
    fill(cr, GOLD);
    trace_box(cr, grown(box, 0.025 * side), (CORNER + 0.025) * side);
    fill(cr, INK);
}

/* It points from a playable tile to the table. */
static void paint_arrow(cairo_t *cr, Square top, int side)
{
    cairo_move_to(cr, top.x, top.y - 0.88 * side);
    cairo_rel_line_to(cr, 0.24 * side, 0.28 * side);
    cairo_rel_line_to(cr, -0.48 * side, 0);
    cairo_close_path(cr);
    fill(cr, GOLD);
}

void paint_table(cairo_t *cr)
{
    use(cr, WOOD);
    cairo_paint(cr);
    trace_box(cr, grown(TABLE, 4 - RIM), CLOTH_CORNER + 4);
    fill(cr, WOOD_LIGHT);
    trace_box(cr, grown(TABLE, -RIM), CLOTH_CORNER);
    fill(cr, CLOTH_DARK);
    trace_box(cr, grown(TABLE, -6 - RIM), CLOTH_CORNER - 6);
    fill(cr, CLOTH);
}

void paint_line(cairo_t *cr, const LineLayout *layout, int newest)
{
    if (layout->count == 0) {
        paint_place(cr, (Box){TABLE.x, TABLE.y, 2 * FIRST_PLACE, FIRST_PLACE}, FIRST_PLACE,
                    CLOTH_DARK);
        return;
    }
    for (int i = 0; i < layout->count; i++)
        paint_shadow(cr, &layout->tiles[i], layout->side);
    for (int i = 0; i < layout->count; i++) {
        if (i != newest)
            paint_tile(cr, &layout->tiles[i], layout->side, PLAIN);
    }
    paint_end(cr, layout->ends[0], layout->side);
    paint_end(cr, layout->ends[1], layout->side);
    paint_ring(cr, &layout->tiles[newest], layout->side);
    paint_tile(cr, &layout->tiles[newest], layout->side, NEWEST);
}

void paint_hand(cairo_t *cr, const HandLayout *layout)
{
    /* While there is nothing to play, no tile needs to stand back. */
    bool any_playable = false;
    for (int i = 0; i < layout->count; i++)
        any_playable |= layout->playable[i];
    for (int i = 0; i < layout->count; i++) {
        const PlacedTile *tile = &layout->tiles[i];
        paint_shadow(cr, tile, layout->side);
        paint_tile(cr, tile, layout->side,
                   any_playable && !layout->playable[i] ? UNPLAYABLE : PLAIN);
        if (layout->playable[i])
            paint_arrow(cr, tile->halves[0], layout->side);
    }
}

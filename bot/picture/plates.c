#include "bot/picture/plates.h"

#include <glib.h>
#include <math.h>

#include "bot/picture/digits.h"
#include "bot/picture/domino.h"

enum { PLATE_CORNER = 20, BADGE_RING = 4, STAR_RADIUS = 44, HEAP_TILES = 3 };

/* Those of the discs that stand before the players' names in the caption. */
static const Colour SIDE_COLOURS[MAX_SIDES] = {SIDE_RED, SIDE_BLUE, SIDE_GREEN, SIDE_YELLOW};

/* The plate on turn grows a point towards the table, like a speech bubble. */
static void paint_pointer(cairo_t *cr, const SeatPlan *seat)
{
    Box box = brush_box_of(seat->pointer);
    double towards_table = seat->pointer.top < seat->plate.top ? -box.height : box.height;
    cairo_move_to(cr, box.x - box.width / 2, box.y - towards_table / 2);
    cairo_rel_line_to(cr, box.width / 2, towards_table);
    cairo_rel_line_to(cr, box.width / 2, -towards_table);
    brush_fill(cr, GOLD);
}

static void paint_badge(cairo_t *cr, Figure badge, Colour colour)
{
    Box box = brush_box_of(badge.area);
    brush_disc(cr, box.x, box.y, (box.width - BADGE_RING) / 2);
    brush_fill_outlined(cr, colour, WHITE, BADGE_RING);
    digits_paint(cr, badge.value, brush_grown(box, -0.19 * box.height), WHITE);
}

/* In place of the tiles of someone who has played them all. */
static void paint_star(cairo_t *cr, Box rack)
{
    for (int i = 0; i < 10; i++) {
        double radius = i % 2 ? 0.45 * STAR_RADIUS : STAR_RADIUS;
        cairo_line_to(cr, rack.x + radius * sin(i * G_PI / 5), rack.y - radius * cos(i * G_PI / 5));
    }
    cairo_close_path(cr);
    brush_fill_outlined(cr, GOLD, GOLD_EDGE, 4);
}

static void paint_tiles(cairo_t *cr, const SeatPlan *seat)
{
    for (int i = 0; i < seat->count; i++) {
        const PlacedTile *tile = &seat->tiles[i];
        if (seat->face_up) {
            domino_paint_outline(cr, tile, seat->side);
            domino_paint(cr, tile, seat->side, FINISH_PLAIN);
        } else {
            Square top = tile->halves[0];
            Box box = {top.x, top.y + seat->side / 2.0, seat->side, 2.0 * seat->side};
            domino_paint_back(cr, box, SIDE_COLOURS[seat->colour]);
        }
    }
}

void plates_paint_seat(cairo_t *cr, const SeatPlan *seat)
{
    if (seat->on_turn)
        paint_pointer(cr, seat);
    Box plate = brush_box_of(seat->plate);
    if (!brush_reaches(cr, plate))
        return;
    brush_box(cr, plate, PLATE_CORNER);
    brush_fill(cr, seat->on_turn ? GOLD : WOOD_DARK);
    paint_badge(cr, seat->badge, SIDE_COLOURS[seat->colour]);
    paint_tiles(cr, seat);
    if (seat->count == 0)
        paint_star(cr, brush_box_of(seat->rack));
    if (!seat->face_up)
        digits_paint(cr, seat->tally.value, brush_box_of(seat->tally.area),
                     seat->on_turn ? INK : IVORY);
}

/* A few tiles askew, in nobody's colour; or the outline of one when none is left. */
static void paint_heap(cairo_t *cr, Box heap, int size)
{
    static const double TILTS[HEAP_TILES] = {0.3, -0.42, 0.05};
    Box tile = {0, 0, heap.width / 2, heap.width};
    for (int i = 0; i < HEAP_TILES && i < size; i++) {
        cairo_save(cr);
        cairo_translate(cr, heap.x, heap.y);
        cairo_rotate(cr, TILTS[i]);
        domino_paint_back(cr, tile, FADED_EDGE);
        cairo_restore(cr);
    }
    if (size == 0) {
        brush_box(cr, (Box){heap.x, heap.y, tile.width, tile.height}, 6);
        brush_stroke(cr, FADED_EDGE, 4);
    }
}

void plates_paint_stock(cairo_t *cr, const StockPlan *stock)
{
    Box plate = brush_box_of(stock->plate);
    if (!brush_reaches(cr, plate))
        return;
    brush_box(cr, brush_grown(plate, -2), PLATE_CORNER);
    brush_fill_outlined(cr, CLOTH_DARK, WOOD_LIGHT, 4);
    paint_heap(cr, brush_box_of(stock->heap), stock->tally.value);
    digits_paint(cr, stock->tally.value, brush_box_of(stock->tally.area), IVORY);
}

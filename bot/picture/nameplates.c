#include "bot/picture/nameplates.h"

#include <glib.h>
#include <math.h>

#include "bot/picture/digits.h"
#include "bot/picture/domino.h"
#include "bot/picture/lettering.h"

enum { PLATE_CORNER = 20, BADGE_RING = 4, STAR_RADIUS = 44, HEAP_TILES = 3, NAME_SIZE = 36 };
enum { SUM_SIDE = 62, SUM_SHIFT = 3 };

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

void nameplates_paint_star(cairo_t *cr, Box rack, double size)
{
    for (int i = 0; i < 10; i++) {
        double radius = i % 2 ? 0.45 * size : size;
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

/* On a tab of the plate. Without a font for it, the caption names the seat by its number. */
static void paint_name(cairo_t *cr, const SeatPlan *seat)
{
    Box room = brush_box_of(seat->name_room);
    Lettering style = {.size = NAME_SIZE, .colour = seat->on_turn ? INK : IVORY, .is_bold = true};
    if (!*seat->name || !brush_reaches(cr, brush_grown(room, PLATE_CORNER)) ||
        !lettering_can_write(seat->name))
        return;
    double width = MIN(lettering_width(seat->name, style) + PLATE_CORNER + 8, room.width);
    double towards_plate = seat->name_room.top < seat->plate.top ? 1 : -1;
    Box tab = {seat->name_room.left + width / 2, room.y + towards_plate * PLATE_CORNER / 2, width,
               room.height + PLATE_CORNER};
    brush_box(cr, tab, PLATE_CORNER / 2.0);
    brush_fill(cr, seat->on_turn ? GOLD : WOOD_DARK);
    lettering_paint(cr, seat->name,
                    (Box){tab.x, room.y + towards_plate * 2, width - PLATE_CORNER, room.height},
                    style);
}

void nameplates_paint_seat(cairo_t *cr, const SeatPlan *seat)
{
    if (seat->on_turn)
        paint_pointer(cr, seat);
    Box plate = brush_box_of(seat->plate);
    brush_box(cr, plate, PLATE_CORNER);
    brush_fill(cr, seat->on_turn ? GOLD : WOOD_DARK);
    paint_name(cr, seat);
    if (!brush_reaches(cr, plate))
        return;
    paint_badge(cr, seat->badge, SIDE_COLOURS[seat->colour]);
    paint_tiles(cr, seat);
    if (seat->count == 0)
        nameplates_paint_star(cr, brush_box_of(seat->rack), STAR_RADIUS);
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

/* False if it is not in the strip being painted. */
static bool paint_counter(cairo_t *cr, const CounterPlan *counter, Colour ink)
{
    Box plate = brush_box_of(counter->plate);
    if (!brush_reaches(cr, plate))
        return false;
    brush_box(cr, brush_grown(plate, -2), PLATE_CORNER);
    brush_fill_outlined(cr, CLOTH_DARK, WOOD_LIGHT, 4);
    digits_paint(cr, counter->tally.value, brush_box_of(counter->tally.area), ink);
    return true;
}

void nameplates_paint_stock(cairo_t *cr, const CounterPlan *stock)
{
    if (paint_counter(cr, stock, IVORY))
        paint_heap(cr, brush_box_of(stock->sign), stock->tally.value);
}

/* An equals sign, on a place like those at the line's ends. */
static void paint_sum_sign(cairo_t *cr, Box room)
{
    Box place = {room.x - SUM_SHIFT, room.y, SUM_SIDE, SUM_SIDE};
    domino_paint_place(cr, place, SUM_SIDE, BLUE);
    for (int bar = -1; bar <= 1; bar += 2) {
        cairo_move_to(cr, place.x - 0.23 * SUM_SIDE, place.y + bar * 0.13 * SUM_SIDE);
        cairo_rel_line_to(cr, 0.46 * SUM_SIDE, 0);
    }
    brush_stroke(cr, WHITE, 0.12 * SUM_SIDE);
}

/* A total that has scored is gold, like the tile that made it. */
void nameplates_paint_total(cairo_t *cr, const CounterPlan *total)
{
    int value = total->tally.value;
    if (paint_counter(cr, total, value > 0 && value % SCORING_MULTIPLE == 0 ? GOLD : IVORY))
        paint_sum_sign(cr, brush_box_of(total->sign));
}

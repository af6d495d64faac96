#include "bot/picture/paint.h"

#include "bot/picture/domino.h"
#include "bot/picture/nameplates.h"

enum { RIM = 8, CLOTH_CORNER = 30, FIRST_PLACE = 140 }; /* in pixels */

static void paint_end(cairo_t *cr, Square end, int side)
{
    domino_paint_place(cr, (Box){end.x, end.y, 0.9 * side, 0.9 * side}, side, BLUE);
    domino_trace_pips(cr, end, 0.88 * side, true);
    brush_fill(cr, WHITE);
}

/* It points from a playable tile to the table. */
static void paint_arrow(cairo_t *cr, Square top, int side)
{
    cairo_move_to(cr, top.x, top.y - 0.88 * side);
    cairo_rel_line_to(cr, 0.24 * side, 0.28 * side);
    cairo_rel_line_to(cr, -0.48 * side, 0);
    cairo_close_path(cr);
    brush_fill(cr, GOLD);
}

/* A plus sign at the foot of a tile that has just joined the hand. */
static void paint_plus(cairo_t *cr, Square foot, int side)
{
    double y = foot.y + 0.6 * side;
    double arm = 0.11 * side;
    brush_disc(cr, foot.x, y, 0.2 * side);
    brush_fill_outlined(cr, BLUE, CHALK, 0.035 * side);
    cairo_move_to(cr, foot.x - arm, y);
    cairo_line_to(cr, foot.x + arm, y);
    cairo_move_to(cr, foot.x, y - arm);
    cairo_line_to(cr, foot.x, y + arm);
    brush_stroke(cr, WHITE, 0.07 * side);
}

void paint_table(cairo_t *cr, Box table)
{
    brush_use(cr, WOOD);
    cairo_paint(cr);
    brush_box(cr, brush_grown(table, 4 - RIM), CLOTH_CORNER + 4);
    brush_fill(cr, WOOD_LIGHT);
    brush_box(cr, brush_grown(table, -RIM), CLOTH_CORNER);
    brush_fill(cr, CLOTH_DARK);
    brush_box(cr, brush_grown(table, -6 - RIM), CLOTH_CORNER - 6);
    brush_fill(cr, CLOTH);
}

static void paint_line(cairo_t *cr, const Plan *plan)
{
    const LineLayout *line = &plan->line;
    for (int i = 0; i < line->count; i++)
        domino_paint_shadow(cr, &line->tiles[i], line->side);
    for (int i = 0; i < line->count; i++) {
        if (i != line->newest)
            domino_paint(cr, &line->tiles[i], line->side, FINISH_PLAIN);
    }
    for (int i = 0; plan->in_play && i < line->end_count; i++)
        paint_end(cr, line->ends[i], line->side);
    domino_paint_ring(cr, &line->tiles[line->newest], line->side, GOLD);
    domino_paint(cr, &line->tiles[line->newest], line->side, FINISH_NEWEST);
}

static void paint_hand(cairo_t *cr, const HandLayout *hand)
{
    /* While there is nothing to play, no tile needs to stand back. */
    bool any_playable = false;
    for (int i = 0; i < hand->count; i++)
        any_playable |= hand->playable[i];
    for (int i = 0; i < hand->count; i++) {
        const PlacedTile *tile = &hand->tiles[i];
        domino_paint_shadow(cr, tile, hand->side);
        if (hand->just_drawn[i])
            domino_paint_ring(cr, tile, hand->side, CHALK);
        domino_paint(cr, tile, hand->side,
                     any_playable && !hand->playable[i] ? FINISH_UNPLAYABLE : FINISH_PLAIN);
        if (hand->playable[i])
            paint_arrow(cr, tile->halves[0], hand->side);
        if (hand->just_drawn[i])
            paint_plus(cr, tile->halves[1], hand->side);
    }
}

void paint_plan(cairo_t *cr, const Plan *plan)
{
    Box table = brush_box_of(plan->table);
    paint_table(cr, table);
    if (plan->line.count > 0)
        paint_line(cr, plan);
    else if (plan->in_play)
        domino_paint_place(cr, (Box){table.x, table.y, 2 * FIRST_PLACE, FIRST_PLACE}, FIRST_PLACE,
                           CLOTH_DARK);
    for (Seat seat = 0; seat < plan->seat_count; seat++)
        nameplates_paint_seat(cr, &plan->seats[seat]);
    if (plan->has_stock)
        nameplates_paint_stock(cr, &plan->stock);
    if (plan->has_total)
        nameplates_paint_total(cr, &plan->total);
    paint_hand(cr, &plan->hand);
}

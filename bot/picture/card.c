#include "bot/picture/card.h"

#include <glib.h>

#include "bot/picture/chart.h"
#include "bot/picture/domino.h"
#include "bot/picture/lettering.h"
#include "bot/picture/nameplates.h"
#include "bot/picture/paint.h"

/* In pixels. */
enum { MARGIN = 56, WIDTH = PICTURE_WIDTH - 2 * MARGIN, GAP = 16, INSET = 28 };
enum {
    HERO_TOP = 236,
    HERO_HEIGHT = 256,
    FACTS_TOP = HERO_TOP + HERO_HEIGHT + 36,
    FACT_HEIGHT = 124
};
enum { ORNAMENT_SIDE = 46, FIGURE_WIDTH = 230 };

static int chart_top(const Card *card)
{
    return FACTS_TOP + card->fact_count * (FACT_HEIGHT + GAP);
}

int card_height(const Card *card)
{
    return chart_top(card) + (card->chart.count ? chart_height(&card->chart) + GAP : 0) + MARGIN -
           GAP;
}

bool card_can_be_written(const Card *card)
{
    return lettering_can_write(card->hero.label);
}

/* `from` is measured from the side on which the card's language begins. */
static Box place(const Card *card, double from, double width, double y)
{
    double x = from + width / 2;
    return (Box){card->right_to_left ? PICTURE_WIDTH - x : x, y, width, 0};
}

static Lettering lettering(const Card *card, double size, Colour colour,
                           Alignment as_if_left_to_right, bool is_bold)
{
    Alignment alignment = card->right_to_left ? -as_if_left_to_right : as_if_left_to_right;
    return (Lettering){size, colour, alignment, is_bold, .right_to_left = card->right_to_left};
}

static void say(cairo_t *cr, const char *text, Box box, Lettering style)
{
    box.height = style.size;
    lettering_paint(cr, text, box, style);
}

static void paint_ornament(cairo_t *cr, double x, double tilt, int top, int bottom)
{
    PlacedTile tile = {{{0, -ORNAMENT_SIDE / 2, top}, {0, ORNAMENT_SIDE / 2, bottom}}};
    cairo_save(cr);
    cairo_translate(cr, x, 122);
    cairo_rotate(cr, tilt);
    domino_paint_shadow(cr, &tile, ORNAMENT_SIDE);
    domino_paint(cr, &tile, ORNAMENT_SIDE, FINISH_PLAIN);
    cairo_restore(cr);
}

static void paint_heading(cairo_t *cr, const Card *card)
{
    enum { BESIDE = 156 };
    paint_ornament(cr, 100, -0.22, 6, 6);
    paint_ornament(cr, PICTURE_WIDTH - 100, 0.22, 5, 3);
    say(cr, card->title, place(card, BESIDE, PICTURE_WIDTH - 2 * BESIDE, 108),
        lettering(card, 84, IVORY, ALIGN_CENTRE, true));
    say(cr, card->subtitle, place(card, BESIDE, PICTURE_WIDTH - 2 * BESIDE, 186),
        lettering(card, 36, SAGE, ALIGN_CENTRE, false));
}

static void paint_cup(cairo_t *cr, Box room)
{
    cairo_save(cr);
    cairo_translate(cr, room.x, room.y);
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(cr, side * 50, -58);
        cairo_curve_to(cr, side * 100, -66, side * 92, 4, side * 34, 8);
    }
    brush_stroke(cr, GOLD_EDGE, 11);
    brush_box(cr, (Box){0, 42, 22, 44}, 4);
    brush_fill(cr, GOLD_EDGE);
    cairo_move_to(cr, -56, -78);
    cairo_line_to(cr, 56, -78);
    cairo_curve_to(cr, 58, -4, 34, 30, 0, 30);
    cairo_curve_to(cr, -34, 30, -58, -4, -56, -78);
    cairo_close_path(cr);
    brush_fill_outlined(cr, GOLD, GOLD_EDGE, 6);
    brush_box(cr, (Box){0, 70, 96, 24}, 8);
    brush_fill(cr, WOOD);
    domino_trace_pips(cr, (Square){0, -30, 5}, 74, true);
    brush_fill(cr, GOLD_EDGE);
    cairo_restore(cr);
}

/* A domino on its side, with a sign on its short half. */
static void paint_hero(cairo_t *cr, const Card *card)
{
    double y = HERO_TOP + HERO_HEIGHT / 2.0;
    Box tile = {PICTURE_WIDTH / 2.0, y, WIDTH, HERO_HEIGHT};
    if (!brush_reaches(cr, brush_grown(tile, GAP)))
        return;
    brush_box(cr, (Box){tile.x, y + 10, WIDTH, HERO_HEIGHT}, 32);
    brush_fill(cr, IVORY_EDGE);
    brush_box(cr, tile, 32);
    brush_fill(cr, IVORY);
    double groove = place(card, MARGIN + HERO_HEIGHT, 0, y).x;
    cairo_move_to(cr, groove, HERO_TOP + INSET);
    cairo_rel_line_to(cr, 0, HERO_HEIGHT - 2 * INSET);
    brush_stroke(cr, GROOVE, 6);
    brush_disc(cr, groove, y, 12);
    brush_fill_outlined(cr, GOLD, BRASS, 4);
    Box sign = place(card, MARGIN, HERO_HEIGHT, y);
    if (card->has_cup)
        paint_cup(cr, sign);
    else
        nameplates_paint_star(cr, sign, 92);

    Box line = place(card, MARGIN + HERO_HEIGHT + INSET, WIDTH - HERO_HEIGHT - 2 * INSET, y - 82);
    say(cr, card->hero.label, line, lettering(card, 36, GROOVE, ALIGN_CENTRE, true));
    line.y = y - 4;
    say(cr, card->hero.names, line, lettering(card, 76, INK, ALIGN_CENTRE, true));
    line.y = y + 78;
    say(cr, card->hero.figure, line, lettering(card, 44, CLOTH, ALIGN_CENTRE, true));
}

static void paint_fact(cairo_t *cr, const Card *card, const CardFact *fact, int top)
{
    Box panel = brush_box_of((Area){MARGIN, top, WIDTH, FACT_HEIGHT});
    if (!brush_reaches(cr, panel))
        return;
    brush_box(cr, panel, 24);
    brush_fill(cr, CLOTH_DARK);
    say(cr, fact->label, place(card, MARGIN + INSET, WIDTH - 2 * INSET - FIGURE_WIDTH, top + 34),
        lettering(card, 32, GOLD, ALIGN_LEFT, true));
    say(cr, fact->figure,
        place(card, MARGIN + WIDTH - INSET - FIGURE_WIDTH, FIGURE_WIDTH, top + 34),
        lettering(card, 38, GOLD, ALIGN_RIGHT, true));
    say(cr, fact->names, place(card, MARGIN + INSET, WIDTH - 2 * INSET, top + 86),
        lettering(card, 46, IVORY, ALIGN_LEFT, true));
}

void card_paint(cairo_t *cr, const Card *card)
{
    paint_table(cr, brush_box_of(area_inset((Area){0, 0, PICTURE_WIDTH, card_height(card)}, 8)));
    paint_heading(cr, card);
    paint_hero(cr, card);
    for (int i = 0; i < card->fact_count; i++)
        paint_fact(cr, card, &card->facts[i], FACTS_TOP + i * (FACT_HEIGHT + GAP));
    if (card->chart.count)
        chart_paint(cr, &card->chart,
                    (Area){MARGIN, chart_top(card), WIDTH, chart_height(&card->chart)},
                    card->right_to_left);
}

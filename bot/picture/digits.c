#include "bot/picture/digits.h"

#include <stdlib.h>

/* In the units of the shapes. */
enum { WIDTH = 52, HEIGHT = 100, PEN = 20, ADVANCE = 82 };

/* As in SVG: M moves, L draws a line and C a curve. */
static const char *const SHAPES[10] = {
    "M26 0C6 0 0 22 0 50C0 78 6 100 26 100C46 100 52 78 52 50C52 22 46 0 26 0",
    "M6 20L32 0L32 100",
    "M2 18C8 -6 50 -6 50 26C50 48 24 66 1 100L52 100",
    "M3 12C16 -6 49 -3 49 23C49 41 34 47 22 47C38 47 52 55 52 73C52 104 12 106 0 86",
    "M40 100L40 0L-3 70L56 70",
    "M48 0L8 0L4 45C24 32 52 40 52 68C52 104 12 106 0 88",
    "M44 3C14 -8 0 22 0 62C0 90 12 100 27 100C60 100 61 42 28 42C14 42 2 52 0 64",
    "M0 0L52 0L18 100",
    "M26 46C-4 40 -4 0 26 0C56 0 56 40 26 46C-9 52 -9 100 26 100C61 100 61 52 26 46",
    "M8 97C38 108 52 78 52 38C52 10 40 0 25 0C-8 0 -9 58 24 58C38 58 50 48 52 36",
};

static void trace_shape(cairo_t *cr, const char *shape)
{
    while (*shape) {
        char command = *shape++;
        double n[6] = {0};
        for (int i = 0; i < (command == 'C' ? 6 : 2); i++) {
            char *end;
            n[i] = (double)strtol(shape, &end, 10);
            shape = end;
        }
        if (command == 'M')
            cairo_move_to(cr, n[0], n[1]);
        else if (command == 'L')
            cairo_line_to(cr, n[0], n[1]);
        else
            cairo_curve_to(cr, n[0], n[1], n[2], n[3], n[4], n[5]);
    }
}

void digits_paint(cairo_t *cr, int number, Box box, Colour colour)
{
    double scale = box.height / (HEIGHT + PEN);
    cairo_save(cr);
    cairo_translate(cr, box.x, box.y);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -WIDTH / 2.0, -HEIGHT / 2.0);
    if (number >= 10) {
        cairo_translate(cr, -ADVANCE / 2.0, 0);
        trace_shape(cr, SHAPES[number / 10]);
        cairo_translate(cr, ADVANCE, 0);
    }
    trace_shape(cr, SHAPES[number % 10]);
    brush_stroke(cr, colour, PEN);
    cairo_restore(cr);
}

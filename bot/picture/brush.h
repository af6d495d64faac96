/* The colours and the plain shapes that everything is painted with. */
#pragma once

#include <cairo.h>

#include "bot/picture/shapes.h"

/* Flat colours that differ in brightness: they make a small PNG, and survive JPEG. */
typedef enum {
    WOOD = 0x4a2c1a,
    WOOD_DARK = 0x2e1a0e,
    WOOD_LIGHT = 0x7a4e2d,
    CLOTH = 0x17603f,
    CLOTH_DARK = 0x0f472e,
    CLOTH_LIGHT = 0x3f8a66,
    SAGE = 0xa9d3bc,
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
    SIDE_RED = 0xd92b2b,
    SIDE_BLUE = 0x1f6fe0,
    SIDE_GREEN = 0x23963a,
    SIDE_YELLOW = 0xb8860b,
    WHITE = 0xffffff,

    /* For the lines of a chart. */
    CORAL = 0xff8a7a,
    MINT = 0x7df0b4,
    LILAC = 0xcfa8ff,
    ORANGE = 0xffa53d,
    LIME = 0xc8ee4f,
    PINK = 0xff9ed6,
    AQUA = 0x3fd9e0,
    SKY = 0x7fa8ff,
} Colour;

typedef struct {
    double x; /* of its centre */
    double y;
    double width;
    double height;
} Box;

Box brush_box_of(Area area);
Box brush_grown(Box box, double by);

/* Whether any of the box is in the strip being painted. Skipping the rest saves time. */
bool brush_reaches(cairo_t *cr, Box box);

/* These add to the path. */
void brush_box(cairo_t *cr, Box box, double radius);
void brush_disc(cairo_t *cr, double x, double y, double radius);

void brush_use(cairo_t *cr, Colour colour);

/* These paint the path, and clear it. */
void brush_fill(cairo_t *cr, Colour colour);
void brush_stroke(cairo_t *cr, Colour colour, double width);
void brush_fill_outlined(cairo_t *cr, Colour inside, Colour outline, double width);

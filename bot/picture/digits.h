/* Numbers drawn as strokes, so that pictures need no font. */
#pragma once

#include "bot/picture/brush.h"

/* Paints a number from 0 to 99, centred on the box and as tall as it. Two digits need a box
 * 1.4 times as wide as it is tall. */
void digits_paint(cairo_t *cr, int number, Box box, Colour colour);

/* Words in a picture, in any script. */
#pragma once

#include "bot/picture/brush.h"

#define FONT_PACKAGES "fonts-noto-core and fonts-noto-color-emoji"

typedef enum { ALIGN_LEFT = -1, ALIGN_CENTRE, ALIGN_RIGHT } Alignment;

typedef struct {
    double size; /* in pixels */
    Colour colour;
    Alignment alignment;
    bool is_bold;
    bool right_to_left;
    bool is_name; /* it runs in the direction of its own letters */
} Lettering;

/* One line, in the middle of the box's height. It shrinks by up to a third to fit, and is then cut
 * with an ellipsis. */
void lettering_paint(cairo_t *cr, const char *text, Box box, Lettering style);

double lettering_width(const char *text, Lettering style);

/* Whether this machine's fonts have all its characters. */
bool lettering_can_write(const char *text);

/* The picture of a season, a year or a person: a great domino on the cloth, and what goes with it.
 */
#pragma once

#include <cairo.h>

#include "bot/picture/card_spec.h"

int card_height(const Card *card);

/* False without fonts for its language. */
bool card_can_be_written(const Card *card);

void card_paint(cairo_t *cr, const Card *card);

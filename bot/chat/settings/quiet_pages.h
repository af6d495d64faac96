/* Choosing a time zone, and the hours of the night. */
#pragma once

#include "bot/chat/common/canvas.h"

void render_quiet_hours(Canvas *canvas);
void render_regions(Canvas *canvas);
void render_cities(Canvas *canvas);
void render_hours(Canvas *canvas);

/* "22:00 to 08:00, Algiers time", or that there are none. */
Phrase quiet_hours_in_words(const QuietHours *quiet, const Language *language);

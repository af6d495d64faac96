/* Choosing a time zone, and the hours of the night. */
#pragma once

#include "bot/chat/common/canvas.h"

void render_quiet_hours(Canvas *canvas);
void render_regions(Canvas *canvas);
void render_cities(Canvas *canvas);
void render_hours(Canvas *canvas);

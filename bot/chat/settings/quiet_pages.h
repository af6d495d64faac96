/* Choosing a time zone, and the hours of the night. */
#pragma once

#include "bot/chat/common/screens/canvas.h"
#include "bot/chat/settings/zones.h"

void render_quiet_hours(Canvas *canvas);
void render_regions(Canvas *canvas);
void render_cities(Canvas *canvas);
void render_hours(Canvas *canvas);

/* `scope` is a Scope. A city's button has its time, and a row of its own. */
void quiet_city_button(Canvas *canvas, const City *city, int scope);
void quiet_region_buttons(Canvas *canvas, int scope);

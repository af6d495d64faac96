/* A calendar of past days, a month at a time. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

/* `pick` is given the month and the day, and `turn` the month. One that is not past gives today's.
 */
void day_picker_add(Canvas *canvas, int month, Action pick, Action turn);

/* The date that such a button carries, or 0. It is yet to be checked. */
int day_picker_date(const Action *pick);

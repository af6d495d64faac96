/* The best that any team has done. */
#pragma once

#include "bot/chat/common/canvas.h"

void render_records(Canvas *canvas);

/* Under a match's winner: a line each for a shut-out, a comeback and a record. */
void records_news(Canvas *canvas);

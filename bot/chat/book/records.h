/* The best that any team has done. */
#pragma once

#include "bot/chat/common/screens/canvas.h"
#include "storage/book/entry.h"

void render_records(Canvas *canvas);

/* Under a match's winner: a line each for a shut-out, a comeback and a record. */
void records_news(Canvas *canvas);
void records_news_of(Canvas *canvas, const Entry *entry, int target);

/* One line, or nothing. */
Phrase records_milestone(Audience audience, const Entry *entry);

/* The first page of /score, how it counts, and the tally under a match's winner. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_score(Canvas *canvas);
void render_counting(Canvas *canvas);

/* Under a match's winner: what the match did to the tally. */
void score_tally_news(Canvas *canvas);
void render_book_more(Canvas *canvas);

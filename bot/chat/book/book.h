/* The score book. */
#pragma once

#include "bot/chat/screens/canvas.h"

/* Writes a match that has just been finished into its group's book. */
void book_enter(Bot *bot, const Game *game);

/* Under a match's winner: what the match did to the tally. */
void book_tally_news(Canvas *canvas);

/* The buttons under a round's result. */
void book_result_buttons(Canvas *canvas, int round_number);

void draw_score(Canvas *canvas);

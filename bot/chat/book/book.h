/* The score book, as the rest of the conversation sees it. docs/scores.md says how it counts. */
#pragma once

#include "bot/chat/screens/canvas.h"

/* Writes a match that has just been finished into its group's book. */
void book_enter(Bot *bot, const Game *game);

/* Under a match's winner: what the match did to the tally. */
void book_tally_news(Canvas *canvas);

/* The buttons under a round's result. */
void book_result_buttons(Canvas *canvas, int round_number);

/* Starts again on the reviews that were asked for and never finished. */
void book_resume(Bot *bot);

/* The line that says how much of a match's margin was in its deals. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

/* `worth` is that of the deals to the winners of this finished match. */
Phrase luck_line_words(const Match *match, int worth, const Language *language);

/* Adds it, if the canvas's match has one. The screen is pending while it is worked out. */
void luck_line_add(Canvas *canvas);

/* Has the match's ending show it. */
void luck_line_refresh(Bot *bot, GameId game);

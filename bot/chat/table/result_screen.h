/* How a round ended, and how a match did. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_result(Canvas *canvas);
void render_ending(Canvas *canvas);

/* All of a finished round's result but its title. */
void result_explain(Canvas *canvas, const RoundResult *result);

/* Its first line; and what follows the scores, with its buttons. */
void ending_headline(Canvas *canvas);
void ending_remarks(Canvas *canvas);

/* The tiles under a table or a hand, as buttons. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

Action move_action(const GameView *game, int position, Move move);

/* Each end starts a row. A button says what its move would score. */
void move_buttons(Canvas *canvas, const MoveList *moves);

/* One person's view of a game: on their panel, or in their private chat. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_hand(Canvas *canvas);

/* What the panel says to an ephemeral command, until the next move. */
void hand_screen_answer(Canvas *canvas);

/* What the page calls a chat and its tables. */
#pragma once

#include "bot/web/visit.h"

/* The canvas's own. */
Phrase title_of_chat(const Canvas *canvas);

/* Its chat, and which of that chat's tables it is if that needs saying. */
Phrase title_of_table(const Canvas *canvas, const Chat *chat, const GameView *game);

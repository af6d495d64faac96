/* Asking for a hint, and showing it to the one who asked. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

void handle_hint(Request *request);

/* The viewer's hint in a few lines, or that it is on its way; otherwise empty. */
Phrase hint_words(const GameView *game, const Roster *roster, const Language *language);

/* For a screen that only its viewer can see. */
void hint_in_hand(Canvas *canvas);

/* In a row of its own. */
void hint_button(Canvas *canvas);

/* The same, on a table whose players have chosen hints or have begun to use them. */
void hint_table_button(Canvas *canvas);

/* Has the hands of those on turn show a hint that has become ready. */
void hint_refresh(Bot *bot, GameId id);

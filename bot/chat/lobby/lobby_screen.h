/* The table before the deal. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_lobby(Canvas *canvas);

/* Where a player chooses their seat, and so their partner. */
void render_places(Canvas *canvas);

/* "Partners · to 100 · 🤖 Normal" */
Phrase lobby_summary(const Canvas *canvas);

/* If it were dealt now. */
int lobby_seats_to_deal(const GameView *game);
int lobby_robots_to_deal(const GameView *game);

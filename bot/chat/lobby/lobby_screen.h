/* The table before the deal. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

/* A seat as the canvas's viewer sees it. */
typedef struct {
    Phrase name;
    bool is_robot;
    bool may_sit; /* by taking it, or by swapping */
} LobbySeat;

LobbySeat lobby_seat(const Canvas *canvas, Seat seat);
int lobby_seats_shown(const Canvas *canvas);

void lobby_say_who_fills_it(Canvas *canvas);
void lobby_buttons(Canvas *canvas);

void render_lobby(Canvas *canvas);

/* Where a player chooses their seat, and so their partner. */
void render_places(Canvas *canvas);

/* "Partners · to 100 · 🤖 Normal" */
Phrase lobby_summary(const Canvas *canvas);

/* If it were dealt now. */
int lobby_seats_to_deal(const GameView *game);
int lobby_robots_to_deal(const GameView *game);

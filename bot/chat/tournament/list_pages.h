/* What those on a tournament's list can choose before it begins. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_tournament_options(Canvas *canvas);
void render_tournament_game(Canvas *canvas);
void render_tournament_length(Canvas *canvas);

/* For a newcomer who typed other rules than the list has. They are the menu's `text`. */
void render_other_rules(Canvas *canvas);

/* The teams' tallies: against everyone, and head to head. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_teams(Canvas *canvas);
void render_rivals(Canvas *canvas);

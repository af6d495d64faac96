/* A puzzle as everyone may see it, and the ways to others. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_puzzle(Canvas *canvas);
void render_puzzle_more(Canvas *canvas);
void render_past_puzzles(Canvas *canvas);

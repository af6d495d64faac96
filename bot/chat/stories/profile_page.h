/* A person's own page: in one book, or in private over all their groups. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

void profile_open_own(Request *request);
void render_me(Canvas *canvas);
void render_profile(Canvas *canvas);

/* Adds how many daily puzzles they have solved, if any. */
void profile_say_puzzles(Canvas *canvas, PersonId person);

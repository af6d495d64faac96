/* Who is who in a chat's book: the list, a page for each, and what is said of a join. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_who(Canvas *canvas);
void render_person(Canvas *canvas);
void render_same_as(Canvas *canvas);
void render_same_person(Canvas *canvas);
void render_join(Canvas *canvas);

/* A line and a button, if the book seems to have someone twice. */
void who_offer_to_mend(Canvas *canvas);

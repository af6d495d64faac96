/* Each person's tally, whoever their partner was. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_people(Canvas *canvas);

/* A line for each Career in the slice that `turn` names, and a button to each one's page. */
void people_list(Canvas *canvas, const GArray *careers, Action turn);

void people_card_button(Canvas *canvas, Action card);

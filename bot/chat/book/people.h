/* Each person's tally, whoever their partner was. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_people(Canvas *canvas);

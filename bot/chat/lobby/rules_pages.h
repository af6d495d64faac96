/* This table's rules in plain words, and the page where they are chosen. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_rules(Canvas *canvas);
void render_house_rules(Canvas *canvas);

/* The question for a command that could mean several tables. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

/* The page's word is the spelling of the verb. */
void render_which_table(Canvas *canvas);

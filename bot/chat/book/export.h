/* /export: a book as a file, for anyone who can read it in the chat. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

void handle_export(Request *request);

/* In private, for someone who has several books. */
void render_which_export(Canvas *canvas);

void render_export_file(Canvas *canvas);

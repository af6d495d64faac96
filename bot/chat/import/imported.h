/* What a chat sees of the notebooks in its book, and taking one out again. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

/* How to bring one in, and those that have been. */
void render_imports(Canvas *canvas);

void render_imported(Canvas *canvas);

/* For whoever brought it in, the host, or an admin. */
void handle_take_import_out_page(Request *request);
void render_take_import_out(Canvas *canvas);
void handle_take_import_out(Request *request);

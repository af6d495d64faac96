/* The sender's pages about an old notebook: the preview, and what is asked about. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_import(Canvas *canvas);
void render_import_books(Canvas *canvas);
void render_import_games(Canvas *canvas);
void render_import_names(Canvas *canvas);
void render_import_name(Canvas *canvas);

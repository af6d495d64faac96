/* Matches played with real tiles: into the book, their page there, and out again. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"
#include "storage/book/entry.h"

/* Enters a result that has its book, its sides and its winner, and tells the group. If it cannot
 * be entered, the sender is told why. */
void real_table_enter(Request *request, Entry *entry, int date);

void handle_take_out(Request *request);
void render_entry(Canvas *canvas);
void render_take_out(Canvas *canvas);

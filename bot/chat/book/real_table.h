/* Matches played with real tiles: into the book, and out again. */
#pragma once

#include "bot/chat/common/canvas.h"
#include "bot/chat/common/request.h"
#include "storage/entry.h"

void handle_save(Request *request);
void handle_take_out(Request *request);

void render_entry(Canvas *canvas);
void render_take_out(Canvas *canvas);

/* Loads the entry that a button names, if the sender may change it. Otherwise change nothing. */
bool real_table_may_change(Request *request, Entry *entry);

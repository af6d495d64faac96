/* The host's own pages, in their private chat. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_host(Canvas *canvas);
void render_chats(Canvas *canvas);
void render_chat(Canvas *canvas);

/* The way from the chat to the page with real tiles, where the host has turned that on. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

/* Adds the button that opens the canvas's table, if there is such a page. */
void touch_table_button(Canvas *canvas);

/* The same for its chat's puzzle of the day. */
void touch_table_puzzle_button(Canvas *canvas);

/* For /start. True if it came from that button in a group, and has been answered with the page. */
bool touch_table_answer_link(Request *request);

void render_touch_table(Canvas *canvas);

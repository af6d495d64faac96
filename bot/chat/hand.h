/* The ways for a person to see their own tiles. */
#pragma once

#include "bot/chat/request.h"

/* The My tiles button. */
void hand_my_tiles(Request *request);

/* /hand, or a table chosen from /games. */
void hand_ask(Request *request);

/* /start: a welcome, and in private the hands of the tables that are waiting. */
void hand_start(Request *request);

/* Answers a tap with a sentence and the sender's hand, as far as there is room. */
void hand_pop_up(Request *request, const char *sentence);

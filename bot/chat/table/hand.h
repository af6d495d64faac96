/* The ways for a person to see their own tiles. */
#pragma once

#include "bot/chat/common/request.h"

/* The My tiles button. */
void handle_tiles(Request *request);

/* /hand, or a table chosen from /games. */
void handle_hand_picture(Request *request);
void handle_hand(Request *request);

/* /start: a welcome, and in private the hands of the tables that are waiting. */
void handle_start(Request *request);

/* Answers a tap with a sentence and the sender's hand, as far as there is room. */
void hand_pop_up(Request *request, const char *sentence);

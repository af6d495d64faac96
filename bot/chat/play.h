/* What people do at a table that is being played. */
#pragma once

#include "bot/chat/request.h"

void play_move(Request *request);
void play_yield_lead(Request *request);
void play_board(Request *request);
void play_pause(Request *request);
void play_resume(Request *request);
void play_ask_to_stop(Request *request);
void play_stop(Request *request);

/* Asking for a puzzle, and answering it. */
#pragma once

#include "bot/chat/common/request.h"

/* For /puzzle, which may name a day, and for the welcome's button. */
void handle_puzzle(Request *request);
void handle_puzzle_page(Request *request);

void handle_solve(Request *request);
void handle_proof(Request *request);

/* Brings up to date the pages that wait for a puzzle which has just been found. */
void solving_refresh(Bot *bot, int date);

/* A CPU player's move, chosen on a worker from a copy of its seat's view. */
#pragma once

#include "bot/chat/flow.h"

/* Starts on the move of a seat that the round awaits, and marks the game, which the caller saves.
 */
void thinking_start(Bot *bot, Game *game, Seat seat, MoveAuthor author);

/* From the start of its thinking to its move. */
Instant thinking_pause(const Config *config);

/* The time for one move, which shrinks as more tables wait for each thread. */
int thinking_budget_ms(int movetime_ms, int backlog);

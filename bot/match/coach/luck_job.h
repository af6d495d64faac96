/* How much of a finished match was in its deals: worked out once, on a worker, and kept. */
#pragma once

#include "bot/host/bot.h"
#include "storage/match/games.h"

/* Starts on it, if partners have played it to its end for pips, and the worker is not swamped. */
void luck_job_ask(Bot *bot, const Game *game);

/* Starts again on those that were never finished. */
void luck_job_resume(Bot *bot);

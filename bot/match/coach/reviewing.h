/* The robot's second look at a finished round: worked out once, on a worker, and kept. */
#pragma once

#include "bot/match/coach/coach_job.h"
#include "storage/match/games.h"
#include "storage/match/reviews.h"

/* Starts on it, unless it has been asked for before. False if too many are waiting. */
bool reviewing_ask(Bot *bot, const Game *game, int number, const Round *finished);

/* Starts again on those that were asked for and never finished. */
void reviewing_resume(Bot *bot);

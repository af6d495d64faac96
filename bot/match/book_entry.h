/* From a finished game to its entry in the score book. */
#pragma once

#include "bot/host/bot.h"
#include "storage/match/games.h"

void book_entry_add(Bot *bot, Game *game);

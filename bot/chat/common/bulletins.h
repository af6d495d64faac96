/* Notes that a match's news call for. */
#pragma once

#include "bot/host/bot.h"
#include "bot/match/news.h"
#include "storage/game.h"

/* Once, when a group's play first turns slow. */
void bulletin_offer_quiet_hours(Bot *bot, const Game *game);

/* Tells whoever was seated while they were away, as for a turn. */
void bulletin_seated(Bot *bot, const Game *game, News news);

/* Who plays after a match: the queue at a table, and the next table's seats. */
#pragma once

#include "bot/host/bot.h"
#include "bot/match/news.h"
#include "storage/match/games.h"

enum { MAX_WAITING = 20 };

/* False if the queue is full. */
bool next_game_join_queue(Bot *bot, const Game *game, PersonId person);

/* Each makes a lobby to follow a match that has ended, and saves nothing. */
Game next_game_rematch(Bot *bot, const Game *ended);

/* The same four with other partners, as evenly matched as the ladder can tell. */
Game next_game_mix(Bot *bot, const Game *ended);

/* The last of the tables that have followed one from another, which has their queue. */
Game next_game_latest(Bot *bot, const Game *game);

/* Saves a lobby that follows a match, and takes over the queue. */
MUST_SHOW News next_game_open(Bot *bot, const Game *ended, Game *next);

/* Deals at once. The winners stay on, and the first in the queue take the losers' seats, from
 * whoever has sat longest. Those who give way go to the back of the queue. */
MUST_SHOW News next_game_winners_stay(Bot *bot, const Game *ended, Game *next);

/* Opens a lobby for the first four who are waiting at this table. */
MUST_SHOW News next_game_own_table(Bot *bot, const Game *full, Game *own);

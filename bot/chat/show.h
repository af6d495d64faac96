/* Asks for a game's messages to be brought up to date. */
#pragma once

#include "bot/chat/bot.h"
#include "storage/games.h"
#include "storage/people.h"
#include "storage/posts.h"

/* The post of the lobby, or of the current round. */
Post show_table_post(Bot *bot, const Game *game);

/* The table, and in place each hand that follows it. */
void show_table(Bot *bot, const Game *game, Showing showing);

/* The person's hand, in the private chat that they must have open. */
void show_hand(Bot *bot, const Game *game, const Person *person, Showing showing);

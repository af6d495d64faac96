/* Asks for a game's messages to be brought up to date. */
#pragma once

#include "bot/host/bot.h"
#include "bot/match/news.h"
#include "storage/games.h"
#include "storage/people.h"
#include "storage/posts.h"

/* Whatever the news of a match call for. */
void show_news(Bot *bot, const Game *game, News news);

/* The table, and in place each hand that follows it. */
void show_table(Bot *bot, const Game *game, Showing showing);

/* The person's hand, in the private chat that they must have open. */
void show_hand(Bot *bot, const Game *game, const Person *person, Showing showing);

/* Asks for a game's messages to be brought up to date. */
#pragma once

#include "bot/host/bot.h"
#include "bot/match/news.h"
#include "storage/match/games.h"
#include "storage/people.h"
#include "storage/posts.h"

/* Whatever the news of a match call for. */
void show_news(Bot *bot, const Game *game, News news);

/* The table, and in place each hand that follows it. */
void show_table(Bot *bot, const Game *game, Showing showing);

/* The person's hand, in the private chat that they must have open. */
void show_hand(Bot *bot, const Game *game, const Person *person, Showing showing);

/* Every table, pad and list of one chat, or of each chat that knows this person. */
void show_new_names(Bot *bot, ChatId chat);
void show_new_name_everywhere(Bot *bot, PersonId person);

/* The chat's tables, scoreboards and this topic's welcome, as after a change of language. */
void show_chat_afresh(Bot *bot, ChatId chat, int64_t topic);

/* What someone typed in this chat has pushed up what they were looking at. It comes down again. */
void show_after_typing(Bot *bot, const Game *game, const Person *person, ChatId chat);

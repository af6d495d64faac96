/* Which of a match's players are at the touch table, and so do not wait for the chat. */
#pragma once

#include "bot/host/bot.h"
#include "storage/match/game.h"

/* A page that is open asks again well within this. */
#define ON_WEB_LASTS SECONDS(40)

/* When someone left is kept this long, for their notice. */
#define ON_WEB_REMEMBERED MINUTES(5)

void on_web_note(Bot *bot, GameId game, PersonId person, bool is_there);

/* For a match that has just been dealt: a page at the table before it is about to come over. */
void on_web_expect(Bot *bot, const Game *game);

bool on_web(const Bot *bot, GameId game, PersonId person);

/* Of those who play the seats. */
bool on_web_anyone(const Bot *bot, GameId game, const Chair chairs[MAX_SEATS]);
bool on_web_everyone(const Bot *bot, GameId game, const Chair chairs[MAX_SEATS]);

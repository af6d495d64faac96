/* A match before its deal: its rules, and who sits where. */
#pragma once

#include "bot/host/bot.h"
#include "bot/match/news.h"
#include "storage/games.h"

/* The rules that a new table in this chat starts with. */
Rules lobby_usual_rules(const Chat *chat);

/* Whether the host allows one more table. */
bool lobby_has_room(Bot *bot);

/* These three save nothing. A new lobby has the level of `model`, those of its owners who are in
 * the chat, and no rules yet. */
Game lobby_new(Bot *bot, ChatId chat, int64_t topic, const Game *model);

/* False, with no change, if the game has too few seats for those who are seated. */
bool lobby_set_rules(Game *game, const Rules *rules);

/* Someone who has a seat swaps it with whoever is in this one. */
void lobby_sit(Game *game, Seat seat, PersonId person, Instant now);

/* The first, or NO_SEAT. */
Seat lobby_free_seat(const Game *game);

MUST_SHOW News lobby_save(Bot *bot, Game *game);
MUST_SHOW News lobby_leave(Bot *bot, Game *game, Seat seat);

/* Starts the match, with robots in the seats that the game cannot do without. */
MUST_SHOW News lobby_deal(Bot *bot, Game *game);

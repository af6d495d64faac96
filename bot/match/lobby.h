/* A match before its deal: its rules, and who sits where. */
#pragma once

#include "bot/host/bot.h"
#include "bot/match/news.h"
#include "storage/match/games.h"

/* The rules that a new table in this chat starts with. */
Rules lobby_usual_rules(const Chat *chat);

/* In a group or one of its topics. A tournament's own are dealt whatever else is open. */
enum { MAX_TABLES_IN_A_TOPIC = 6 };

/* Someone who is seated at so many, over all chats, opens no other. */
enum { MAX_TABLES_OF_A_PERSON = 20 };

typedef enum { ROOM_FOR_A_TABLE, NO_ROOM_IN_TOPIC, NO_ROOM_FOR_PERSON, NO_ROOM_ON_HOST } Room;

Room lobby_room(Bot *bot, ChatId chat, int64_t topic, PersonId person);

/* Up to lobby_save(), these save nothing. A new lobby has the level and the added robots of
 * `model`, those of its owners who are in the chat, and no rules yet. */
Game lobby_new(Bot *bot, ChatId chat, int64_t topic, const Game *model);

/* False, with no change, if the game has too few seats for those who are seated. */
bool lobby_set_rules(Game *game, const Rules *rules);

/* How many seats a deal would have now: those of the people, and of the robots that the game needs
 * or that were added. */
int lobby_seats(const Rules *rules, const Chair chairs[MAX_SEATS], int robots);

/* Its rules at a table of that size. */
Rules lobby_seated_rules(const Game *game);

void lobby_set_robots(Game *game, int robots);

/* Someone who has a seat swaps it with whoever is in this one. */
void lobby_sit(Game *game, Seat seat, PersonId person, Instant now);

/* The first, or NO_SEAT. */
Seat lobby_free_seat(const Game *game);

/* Gives its free seats to those who are waiting, and saves it. */
MUST_SHOW News lobby_save(Bot *bot, Game *game);

/* The same for a new one, which takes over the queue of the game before it, if that is not 0. */
MUST_SHOW News lobby_open(Bot *bot, Game *game, GameId before);

/* For one that was closed. */
MUST_SHOW News lobby_bring_back(Bot *bot, Game *game);

MUST_SHOW News lobby_leave(Bot *bot, Game *game, Seat seat);

/* Starts the match, with robots in the seats that people have not taken. */
MUST_SHOW News lobby_deal(Bot *bot, Game *game);

/* Filling a score book quickly, through the code that the bot itself uses. */
#pragma once

#include "bot/scheduler/scheduler.h"
#include "storage/match/games.h"

/* The chat, or a person present in it, with this Telegram id. Each is added if it is new. */
ChatId book_chat(Db *db, int64_t telegram_id);
PersonId book_person(Db *db, ChatId chat, int64_t user_id, const char *name);

/* A new match under rules such as "latin 50". */
Match book_match(const char *rules, int seats);

/* Plays a whole match at random, stores it with its rounds, and enters it at `bot->now`.
 * An owner of NOBODY is a CPU player. Call it within a transaction. */
Game book_play(Bot *bot, ChatId chat, const Match *match, const PersonId owners[], Rng *rng);

/* Adds partnership matches to 100, six hours apart and ending at `now`, among eight people with
 * the user ids from BOOK_FIRST_USER on. It makes its own transaction, and is false if that fails.
 */
bool book_fill(Db *db, int64_t telegram_id, int matches, Instant now);

enum { BOOK_FIRST_USER = 9001, BOOK_PEOPLE = 8 };

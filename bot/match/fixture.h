/* One match of a tournament: who is in it, its start and its result. */
#pragma once

#include "bot/host/bot.h"
#include "bot/match/news.h"
#include "storage/match/tournaments.h"

/* In each, bit n stands for entrant n: those who have dropped out, and those who are in the match
 * in person. */
unsigned fixture_drop_outs(const Tournament *tournament);
unsigned fixture_people(const Tournament *tournament, const Fixture *fixture);

/* A robot plays for anyone who is absent. */
News fixture_deal(Bot *bot, const Tournament *tournament, Fixture *fixture, const Rules *rules,
                  Game *game);

/* Whoever has no seat in its game is absent. */
void fixture_read_seats(Fixture *fixture, const Game *game);

/* Brings its state and its score up to date. */
void fixture_read(Db *db, const Tournament *tournament, Fixture *fixture);

/* Whether both are being played, with someone in both. Bringing a match back can cause that. */
bool fixture_clashes(const Tournament *tournament, const Fixture *one, const Fixture *other);

/* Whether it is the newer of the two and has not begun, so that nothing is lost if it waits. */
bool fixture_can_give_way(Db *db, const Fixture *fixture, const Fixture *other);

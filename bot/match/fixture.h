/* One match of a tournament: who is in it, its start and its result. */
#pragma once

#include "bot/host/bot.h"
#include "bot/match/news.h"
#include "storage/match/tournaments.h"

/* Bit n is set if entrant n plays in it in person, or is to. */
unsigned fixture_people(const Tournament *tournament, const Fixture *fixture);

/* Deals it into `game`, or opens its pad. */
News fixture_start(Bot *bot, const Tournament *tournament, Fixture *fixture, Game *game);

/* Brings its state and its score up to date. */
void fixture_read(Db *db, const Tournament *tournament, Fixture *fixture);

/* Whether both are being played, with someone in both. Bringing a match back can cause that. */
bool fixture_clashes(const Tournament *tournament, const Fixture *one, const Fixture *other);

/* Whether it is the newer of the two and has not begun, so that nothing is lost if it waits. */
bool fixture_can_give_way(Db *db, const Fixture *fixture, const Fixture *other);

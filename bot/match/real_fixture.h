/* A tournament's match that is played with real tiles. Its result is read from the score book, so
 * it follows any correction made there. */
#pragma once

#include "bot/host/bot.h"
#include "storage/book/pads.h"
#include "storage/match/tournaments.h"

/* Opens its pad. A guest plays for anyone who is absent. */
void real_fixture_open(Bot *bot, const Tournament *tournament, Fixture *fixture, int target);

/* Brings its state, its players and its score up to date. */
void real_fixture_read(Db *db, const Tournament *tournament, Fixture *fixture);

/* If a match that was just entered is one that a tournament is waiting for, it takes the place of
 * that match's blank pad. `pad` is then set, for the caller to discard. */
bool real_fixture_take_result(Bot *bot, const Chat *chat, const Entry *entry, Pad *pad);

/* Whether its pad was opened after this one, for the same players in the same places. */
bool real_fixture_replays(const Tournament *tournament, const Fixture *fixture, const Pad *pad);

/* Whether a correction may put this person at this place among its players. Those who were to
 * play in it keep the schedule's sides, and one of them must stay, to tell which side is which. */
bool real_fixture_may_name(const Tournament *tournament, const Fixture *fixture, const Pad *players,
                           int place, PersonId person);

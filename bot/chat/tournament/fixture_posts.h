/* The tables and pads of a tournament's matches, when they make way for others. */
#pragma once

#include "bot/host/bot.h"
#include "storage/match/tournaments.h"

/* Deletes its game or its pad, with their messages. */
void fixture_discard(Bot *bot, const Tournament *tournament, const Fixture *fixture);

/* With real tiles, after an entrant has left or come back: a pad of theirs on which nothing is
 * written yet is opened again, with those who are here now. The caller saves the tournament. */
void fixture_renew_pads(Bot *bot, Tournament *tournament, int entrant);

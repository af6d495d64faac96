/* What comes back into a tournament: someone who dropped out, or a match that was ended early.
 * Nobody is in two of its matches at once. */
#pragma once

#include "bot/chat/common/request.h"
#include "storage/book/pads.h"
#include "storage/match/tournaments.h"

/* Seats them again, and saves the tournament. False if it is over. */
bool returning_entrant(Bot *bot, Tournament *tournament, PersonId person);

void handle_come_back(Request *request);

/* Each is for a match that is about to be brought back, whether or not it is a tournament's. If it
 * is false, nothing has changed, and the sender is told why. */
bool returning_match(Request *request, Game *game);
bool returning_pad(Request *request, const Pad *pad);

/* Once the match is back. */
void returning_unseat_drop_outs(Bot *bot, GameId id);

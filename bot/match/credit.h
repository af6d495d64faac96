/* Whose record a seat's match goes on: that of the person who chose most of its tiles. */
#pragma once

#include "storage/db/db.h"
#include "storage/match/game.h"

/* For before a seat changes hands. The caller saves the game. */
void credit_close_share(Db *db, Game *game, Seat seat);

/* Sets and saves who is credited for each seat of a finished match. */
void credit_seats(Db *db, Game *game);

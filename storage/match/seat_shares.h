/* How many of a seat's tiles each person chose in a match. */
#pragma once

#include <glib.h>

#include "core/games.h"
#include "storage/db/db.h"
#include "storage/types.h"

typedef struct {
    Seat seat;
    PersonId person;
    int tiles;
} Share;

void seat_shares_add(Db *db, GameId game, Share share);

/* The largest first, then in the order that they began, in an array of Share that the caller
 * frees. Until the match ends, they lack what each player has chosen since sitting down. */
GArray *seat_shares_of(Db *db, GameId game);

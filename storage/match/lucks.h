/* What the deals of each finished match were worth. */
#pragma once

#include <glib.h>

#include "storage/db/db.h"
#include "storage/types.h"

typedef struct {
    GameId game;
    bool done;
    int worth; /* in points, to the winners */
} Luck;

/* False if it was never asked for. */
bool lucks_load(Db *db, GameId game, Luck *luck);

void lucks_ask(Db *db, GameId game);

/* Does nothing unless it is pending. */
void lucks_save(Db *db, GameId game, int worth);

/* As if it had never been asked for. */
void lucks_set_aside(Db *db, GameId game);

/* Arrays that the caller frees: of GameId, and of the PostId of the game's endings. */
GArray *lucks_pending(Db *db);
GArray *lucks_readers(Db *db, GameId game);

/* The hints that players have asked for. */
#pragma once

#include <glib.h>

#include "core/coach/hint.h"
#include "core/coach/review.h"
#include "storage/db/db.h"
#include "storage/types.h"

/* A turn is known by the tiles chosen before it, so one that comes again after a take back is still
 * the same turn. */
typedef struct {
    GameId game;
    int round;
    Seat seat;
    TileSet chosen;
} HintKey;

typedef struct {
    HintKey key;
    int position; /* the game's, when it was last asked for */
    bool pending;
    bool given;        /* at any time, and so the move of this turn is marked */
    bool is_set_aside; /* it could not be worked out */
    Hint hint;
} StoredHint;

/* Of the turn that follows the history. */
HintKey hints_key(GameId game, int round, Seat seat, const History *history);

/* Without one it is false, and gives one that is ready to be saved. */
bool hints_load(Db *db, HintKey key, StoredHint *stored);
void hints_save(Db *db, const StoredHint *stored);

/* Which of the history's moves were made with a hint, and what that was. */
Advice hints_advice(Db *db, GameId game, int round, const History *history);

bool hints_were_asked_for(Db *db, GameId game);

/* An array of HintKey, which the caller frees. */
GArray *hints_pending(Db *db);

/* Each round of a game: its record, and its result as it was counted at the time. */
#pragma once

#include <glib.h>

#include "core/record.h"
#include "storage/db/db.h"
#include "storage/match/game.h"

typedef struct {
    GameId game;
    int number;
    Record record;
    Outcome outcome;
    int score[MAX_SIDES]; /* the totals after it */
    unsigned taken_back;  /* as in Game */
} StoredRound;

/* Saves the game's current round, and the match's score as it now stands. */
void rounds_save(Db *db, const Game *game);

/* Marks the current round as void, keeping its damaged record for whoever wants to look. */
void rounds_annul(Db *db, const Game *game);

bool rounds_load(Db *db, GameId game, int number, StoredRound *stored);

/* The finished ones in order, in an array of StoredRound that the caller frees. */
GArray *rounds_finished(Db *db, GameId game);

/* What anyone may know of a round. One that is being played has ENDING_NONE. */
typedef struct {
    int number;
    Outcome outcome;
    int score[MAX_SIDES];
    unsigned taken_back;
} RoundResult;

bool rounds_result(Db *db, GameId game, int number, RoundResult *result);

/* Of the finished ones in order, in an array of RoundResult that the caller frees. */
GArray *rounds_results(Db *db, GameId game);

/* What a side scored in one of those, with its points in play. Not for six-love. */
int rounds_gain(const Rules *rules, const GArray *results, guint index, Side side);

/* False if the record is damaged. */
bool rounds_replay(const StoredRound *stored, const Match *match, Round *round);

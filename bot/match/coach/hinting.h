/* Hints: who may have one, and thinking it out on a worker from a copy of the asker's view. */
#pragma once

#include "bot/host/bot.h"
#include "storage/match/games.h"
#include "storage/match/hints.h"

typedef enum {
    HINT_NOT_ALLOWED,
    HINT_NOT_NOW, /* the seat has no move to make */
    HINT_UNASKED,
    HINT_PENDING,
    HINT_READY,
    HINT_SET_ASIDE, /* working it out crashes the bot */
} HintState;

/* Whether one person has the table, with robots who stand in for nobody. */
bool hinting_is_for_one(const Chair chairs[MAX_SEATS]);

/* For that one person, or by the house rule. */
bool hinting_is_allowed(const Game *game, Seat seat);

/* `hint` is set only if it is ready. */
HintState hinting_state(Db *db, const Game *game, Seat seat, Hint *hint);

/* Starts on the seat's hint if that is still to be done, and gives its state then. That stays
 * HINT_UNASKED if too much is waiting for the worker. */
HintState hinting_ask(Bot *bot, const Game *game, Seat seat);

/* Starts again on those that were never finished. */
void hinting_resume(Bot *bot);

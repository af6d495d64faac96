/* The one gate for taps, typed moves, stand-ins and robots. */
#pragma once

#include "bot/host/bot.h"
#include "bot/match/attempt.h"
#include "bot/match/news.h"
#include "storage/match/games.h"

typedef enum {
    GATE_OPEN,
    GATE_PAUSED,
    GATE_STALE,
    GATE_OUT_OF_TURN,
    GATE_DOES_NOT_FIT,
    GATE_NOT_HELD,
} Gate;

Gate turns_check(const Game *game, const Attempt *attempt);

/* Unless the gate is open, nothing changes. */
MUST_SHOW News turns_play(Bot *bot, Game *game, const Attempt *attempt);

/* The same two for leaving the lead to one's partner. */
Gate turns_check_yield(const Game *game, int position, Seat seat);
MUST_SHOW News turns_yield(Bot *bot, Game *game, int position, Seat seat);

/* For those who ask to confirm: true if this move was armed a moment ago. Otherwise arms it. */
bool turns_confirm(Bot *bot, Game *game, Move move);

/* A match from its deal to its end. Each function saves the game, and asks for it to be shown. */
#pragma once

#include "bot/chat/bot.h"
#include "storage/games.h"

/* Like games_load(), but a round that does not replay is voided, and the next one dealt. */
bool flow_load(Bot *bot, GameId id, Game *game);

/* Grows with each chosen move, so that a button made for an earlier one can be told apart. */
int flow_position(const Game *game);

/* Turns a lobby into a match. */
void flow_start(Bot *bot, Game *game);

typedef enum {
    BY_PLAYER,
    BY_CPU, /* in a seat that it plays, or for someone who has it play their only move */
    BY_THE_CLOCK,
} MoveAuthor;

typedef struct {
    int position;
    Seat seat;
    Move move;
    MoveAuthor author;
} Attempt;

typedef enum {
    GATE_OPEN,
    GATE_PAUSED,
    GATE_STALE,
    GATE_OUT_OF_TURN,
    GATE_DOES_NOT_FIT,
    GATE_NOT_HELD,
} Gate;

/* The one gate for taps, typed moves, stand-ins and CPU players. */
Gate flow_check(const Game *game, const Attempt *attempt);

/* Unless the gate is open, nothing changes. */
Gate flow_play(Bot *bot, Game *game, const Attempt *attempt);

/* Closes a lobby, or ends a match without a winner. */
void flow_stop(Bot *bot, Game *game);

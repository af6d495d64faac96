/* A robot's move, chosen on a worker from a copy of its seat's view. */
#pragma once

#include "bot/host/bot.h"
#include "bot/match/attempt.h"
#include "storage/match/games.h"

typedef struct {
    Job job;
    GameId game;
    Attempt attempt;
    SeatView view;
    CpuLevel level;
    uint64_t seed;
    int movetime_ms;
} RobotMove;

/* Starts on the move of a seat that the round awaits, and marks the game, which the caller saves.
 */
void robots_think(Bot *bot, Game *game, Seat seat, MoveAuthor author);

/* The same for the robot on turn, right after another's move: a run of them has one pause. */
void robots_think_on(Bot *bot, Game *game);

/* When the next move that has been chosen is to be played, or NEVER. */
Instant robots_next_due(Bot *bot);

/* A move that is due, which the caller frees; or NULL. */
RobotMove *robots_take(Bot *bot);

/* From the start of its thinking to its move. */
Instant robots_pause(const Config *config);

/* The time for one move, which shrinks as more would go before its chat's next. */
int robots_budget_ms(int movetime_ms, int backlog);

/* The one place that strips the secrets. Whatever is shown is made from what it gives. */
#pragma once

#include "bot/host/bot.h"
#include "storage/games.h"
#include "storage/people.h"
#include "storage/rounds.h"

/* A game as one person may see it. It has no field that could hold another hand, or the stock. */
typedef struct {
    GameId id; /* 0 if there is no such game */
    int64_t key;
    ChatId chat;
    Stage stage;
    CpuLevel level;
    Match match;
    Chair chairs[MAX_SEATS];
    int round_number;
    Instant started_at;
    Instant ended_at;
    bool paused;
    bool damaged;

    /* While it is being played. */
    SeatView seen;  /* with NO_SEAT and no hand, for someone who does not play */
    MoveList moves; /* those that the viewer can make now */
    int position;
    Seat turn;
    bool was_redealt; /* and no move has been chosen since */
    bool awaits[MAX_SEATS];
    bool overdue[MAX_SEATS];
} GameView;

/* With NOBODY, what everyone knows. */
GameView game_view_of(const Game *game, PersonId viewer, Instant now);
GameView game_view_load(Bot *bot, GameId id, PersonId viewer);

/* Bit n is set if this person may take seat n of a match that is being played. */
unsigned game_view_open_seats(Bot *bot, GameId id, const Person *person);

/* The one way to open hands: false unless the round was played to its end. */
bool game_view_finished_round(Db *db, GameId id, const Match *match, int number, Round *round);

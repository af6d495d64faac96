/* The one place that strips the secrets. Whatever is shown is made from what it gives. */
#pragma once

#include "bot/host/bot.h"
#include "bot/match/coach/hinting.h"
#include "storage/match/games.h"
#include "storage/match/rounds.h"
#include "storage/people.h"

/* A game as one person may see it. It has no field that could hold another hand, or the stock. */
typedef struct {
    GameId id; /* 0 if there is no such game */
    int64_t key;
    ChatId chat;
    int64_t topic;
    TournamentId tournament;
    int number;
    int fixture;
    Stage stage;
    CpuLevel level;
    int robots;
    Match match; /* with what this round has scored in play; in a lobby, see lobby_seated_rules() */
    Chair chairs[MAX_SEATS];
    int round_number;
    Instant started_at;
    Instant ended_at;
    PersonId ended_by;
    bool paused;
    PersonId paused_by;
    bool damaged;
    bool may_have_hints; /* the viewer */

    /* While it is being played. */
    SeatView seen;  /* with NO_SEAT and no hand, for someone who does not play */
    MoveList moves; /* those that the viewer can make now */
    int position;
    Seat turn;
    bool was_redealt; /* and no move has been chosen since */
    bool awaits[MAX_SEATS];
    bool overdue[MAX_SEATS];
    Instant stalled_since; /* 0 unless this turn has lasted long */
    PersonId nudged_by;
    unsigned taken_back;
    bool was_taken_back; /* the move of this turn */
    bool can_take_back;  /* the viewer */
    bool can_concede;
    HintState hint_state; /* of the viewer, from game_view_load() alone */
    Hint hint;            /* if that is HINT_READY */
    Proposal proposal;
    unsigned deciders; /* of the proposal: bit n for seat n */
} GameView;

/* With NOBODY, what everyone knows. */
GameView game_view_of(const Game *game, PersonId viewer, Instant now);
GameView game_view_load(Bot *bot, GameId id, PersonId viewer);

/* The same as for NOBODY, but with what this person is able to do. */
GameView game_view_in_public(Bot *bot, GameId id, PersonId person);

/* Bit n is set if this person may take seat n of a match that is being played. */
unsigned game_view_open_seats(Bot *bot, GameId id, const Person *person);

/* The one way to open hands: false unless the round was played to its end. */
bool game_view_finished_round(Db *db, GameId id, const Match *match, int number, Round *round);

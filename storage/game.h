/* A game is a match in a chat, from its lobby to its end, with who sits where. It holds every
 * hand: what is shown comes from a GameView. */
#pragma once

#include "core/cpu/cpu.h"
#include "storage/types.h"

/* Stored by number. */
typedef enum { STAGE_LOBBY, STAGE_PLAYING, STAGE_FINISHED, STAGE_STOPPED } Stage;

typedef struct {
    PersonId owner;  /* whose seat it is, and whose record it goes on; NOBODY for a CPU player's */
    PersonId player; /* who plays it now; NOBODY for a CPU player */
    bool offered;    /* its player would like a relative to take over */
} Chair;

/* Starts afresh at each turn. */
typedef struct {
    Instant shown_at;   /* when the table for this turn was delivered */
    Instant clock_from; /* the same, moved on by the bot's downtime */
    int notices;        /* the first notice, then each reminder */
    Instant noticed_at;
    bool notice_due; /* one is on its way, and nothing is timed until it arrives */
    Instant wake_at; /* the next deadline */
    bool thinking;   /* a CPU player is choosing this move */
    int armed;       /* the move that a second tap will play, for those who ask to confirm */
    Instant armed_at;
} Wait;

typedef struct {
    GameId id;
    int64_t key; /* random: buttons carry it */
    ChatId chat;
    int64_t topic;
    Stage stage;
    CpuLevel level;
    Match match;
    Chair chairs[MAX_SEATS];
    int round_number;   /* from 1; 0 in the lobby */
    Instant started_at; /* in the lobby: when someone last sat down */
    Instant ended_at;
    bool paused;
    int moves_timed_out; /* since a person last chose one */
    Wait wait;
    Round round;  /* while playing: the current one, replayed */
    bool damaged; /* while playing: it did not replay, and awaits nobody */
} Game;

/* Differs with each chosen move, so that a button made for an earlier one can be told apart. */
static inline int game_position(const Game *game)
{
    enum { POSITIONS_A_ROUND = 100 };
    return game->round_number * POSITIONS_A_ROUND + round_choices(&game->round);
}

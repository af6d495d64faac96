/* A game is a match in a chat, from its lobby to its end, with who sits where. It holds every
 * hand: what is shown comes from a GameView. */
#pragma once

#include <glib.h>

#include "core/cpu/cpu.h"
#include "storage/db.h"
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
int game_position(const Game *game);

bool games_load(Db *db, GameId id, Game *game);

/* Each gives 0 if there is none. */
GameId games_find_by_key(Db *db, int64_t key);
GameId games_find_open(Db *db, ChatId chat, int64_t topic);

/* Arrays of GameId, which the caller frees. */
GArray *games_due(Db *db, Instant now, int most); /* longest overdue first */
GArray *games_open_in(Db *db, ChatId chat);
GArray *games_played_by(Db *db, PersonId player); /* being played now, oldest first */

int games_count_open(Db *db);
Instant games_next_wake(Db *db);

/* Saves all but the chairs and the round. */
void games_save(Db *db, Game *game);
void games_save_chairs(Db *db, const Game *game);
/* Sets the next deadline alone. A robot's thinking starts again then. */
void games_wake_at(Db *db, GameId id, Instant at);

void games_delete(Db *db, GameId id);

/* Moves every running clock on by the part of it that fell between `since` and `now`, and has
 * the CPU players that were thinking start again. */
void games_resume(Db *db, Instant since, Instant now);

/* Who has left a seat in this round, and so knows its tiles. By Telegram's id, which outlasts
 * being made anonymous. */
void games_note_hand_seen(Db *db, GameId id, int64_t user_id, Seat seat);
Seat games_hand_seen(Db *db, GameId id, int64_t user_id);
void games_forget_hands_seen(Db *db, GameId id);

/* A game is a match in a chat, from its lobby to its end, with who sits where. It holds every
 * hand: what is shown comes from a GameView. */
#pragma once

#include "core/cpu/cpu.h"
#include "storage/types.h"

/* Stored by number. */
typedef enum { STAGE_LOBBY, STAGE_PLAYING, STAGE_FINISHED, STAGE_STOPPED, STAGE_CLOSED } Stage;

typedef struct {
    PersonId owner;    /* whose seat it is; NOBODY for a CPU player's */
    PersonId player;   /* who plays it now; NOBODY for a CPU player */
    bool offered;      /* its player would like a relative to take over */
    int owned_from;    /* the game_turn_mark() from which a robot's seat has had an owner, or 0 */
    int private_round; /* the latest round in which its player moved from their private chat */
    int matches_sat;   /* by its owner, in a row, before this one */
    PersonId credited; /* once the match has finished: whose record it went on */
} Chair;

/* How long a turn has lasted, as far as that has been told. Stored by number. */
typedef enum { STALL_NONE, STALL_LONG, STALL_OVERDUE } Stall;

/* What one player asks of another. Stored by number. */
typedef enum { PROPOSAL_NONE, PROPOSAL_TAKE_BACK, PROPOSAL_CONCEDE } ProposalKind;

typedef struct {
    ProposalKind kind;
    PersonId by;
    int number; /* grows with each, so that an answer cannot go to a later one */
} Proposal;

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
    Stall stall;
    PersonId nudged_by;
} Wait;

typedef struct {
    GameId id;
    int64_t key; /* random: buttons carry it */
    ChatId chat;
    int64_t topic;
    GameId successor;        /* the match that its players went on to, or 0 */
    TournamentId tournament; /* or 0 */
    int fixture;             /* which of the tournament's matches it is, from 0 */
    int number;              /* tells it from the other tables that are open in its topic; from 1 */
    Stage stage;
    CpuLevel level;
    int robots; /* added in the lobby, as far as people leave them room */
    Match match;
    Chair chairs[MAX_SEATS];
    int chosen[MAX_SEATS]; /* tiles, by each seat's player since they sat down: see seat_shares.h */
    int round_number;      /* from 1; 0 in the lobby */
    Instant started_at;    /* in the lobby: when someone last sat down */
    Instant ended_at;
    bool paused;
    PersonId paused_by;    /* NOBODY if its last player left */
    PersonId ended_by;     /* who stopped it or conceded */
    int moves_timed_out;   /* since a person last chose one */
    int last_choice;       /* how many moves of this round were chosen before last_chooser's */
    PersonId last_chooser; /* the last person to move, while they may take that move back */
    int take_backs;        /* in the whole match */
    unsigned taken_back;   /* bit n is set if a move of this round was, with n before it */
    Proposal proposal;
    Wait wait;
    Round round;  /* while playing: the current one, replayed */
    bool damaged; /* while playing: it did not replay, and awaits nobody */
} Game;

/* Differs with each move that is chosen or taken back, so that a stale button is known. */
static inline int game_position(const Game *game)
{
    enum { POSITIONS_A_ROUND = 100, POSITIONS_A_TAKE_BACK = 1000000, TAKE_BACKS_TOLD_APART = 999 };
    return game->take_backs % TAKE_BACKS_TOLD_APART * POSITIONS_A_TAKE_BACK +
           game->round_number * POSITIONS_A_ROUND + round_choices(&game->round);
}

/* Orders the turns of a whole match. */
static inline int game_turn_mark(int round_number, int turn)
{
    return round_number * (MAX_TURNS + 1) + turn;
}

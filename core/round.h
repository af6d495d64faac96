/* One round of any game, from the deal to its outcome. A Round is a plain value. */
#pragma once

#include "core/deal.h"
#include "core/line.h"
#include "core/outcome.h"
#include "core/turn.h"

typedef struct {
    OpeningKind kind;
    Seat seat; /* unused where the rules say which tile opens */
} Opening;

typedef struct {
    Rules rules;
    Deal deal;
    Opening opening;
    TileSet hands[MAX_SEATS];
    int stock_used;
    Line line;
    History history;
    Seat leader;
    Seat turn;             /* always has a move, until the round is over */
    int needs[MAX_SIDES];  /* the points in play that would win each side the match; 0 if none do */
    int scored[MAX_SIDES]; /* in play so far: the sum of its turns' points */
    int capicua;           /* the part of the outcome's points that is this bonus */
    Outcome outcome;
} Round;

typedef enum {
    MOVE_OK,
    MOVE_ROUND_OVER,
    MOVE_OUT_OF_TURN,
    MOVE_DOES_NOT_FIT, /* anyone can see this, so it is found before the next */
    MOVE_NOT_HELD,
} MoveError;

/* Starts a round from a whole deal, and makes the moves that leave no choice: the opening tile,
 * and the passes or draws after it. That can be the whole round. This one is played on its own, so
 * no points in play end it: a match's rounds come from match_start_round(). */
void round_start(Round *round, const Rules *rules, const Deal *deal, Opening opening);
void round_start_needing(Round *round, const Rules *rules, const Deal *deal, Opening opening,
                         const int needs[MAX_SIDES]);

/* Where the rules choose the opening tile, it is the one dealt that ranks highest. Any double beats
 * any other tile; then come the pips, and then the higher number. */
int round_opening_rank(Tile tile);

MoveError round_check(const Round *round, Seat seat, Move move);

/* Plays the move, then passes or draws for those who cannot play.
 * On an error the round is unchanged. */
MoveError round_play(Round *round, Seat seat, Move move, bool stand_in);

/* While either partner may lead, leaves the lead to the other one. False at any other time. */
bool round_yield_lead(Round *round, Seat seat);

/* True for the seat on turn, and for both partners while either may lead. */
bool round_awaits(const Round *round, Seat seat);

/* Empty unless the round awaits this seat. */
MoveList round_moves(const Round *round, Seat seat);

/* How many moves have been chosen, leaving out the automatic ones. */
int round_choices(const Round *round);

/* The round as it stood when only the first `choices` moves had been chosen. */
Round round_rewound(const Round *round, int choices);

static inline bool round_is_over(const Round *round)
{
    return round->outcome.ending != ENDING_NONE;
}

static inline int round_stock_left(const Round *round)
{
    return rules_game(&round->rules)->has_stock ? round->deal.stock_size - round->stock_used : 0;
}

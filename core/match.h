/* The score from round to round, and how each round opens. */
#pragma once

#include "core/round.h"

typedef struct {
    Rules rules;
    int seats;
    int score[MAX_SIDES]; /* without the round that is being played */
    bool over;
    Side winner; /* NO_SIDE until the end, and after a draw game that nobody won */
} Match;

Match match_new(const Rules *rules, int seats);

Opening match_first_opening(const Match *match);

/* Starts a round that ends as soon as points in play take a side to the target. */
void match_start_round(const Match *match, Round *round, const Deal *deal, Opening opening);

/* Adds a finished round to the score, which may end the match. */
void match_score_round(Match *match, const Round *finished);

/* Its two halves: the points that a round has scored in play so far, and then its outcome. */
void match_score_play(Match *match, const Round *round);
void match_score(Match *match, Outcome outcome);

Opening match_opening_after(const Match *match, const Round *finished);

static inline int match_sides(const Match *match)
{
    return rules_sides(&match->rules, match->seats);
}

/* The score from round to round, and how each round opens. */
#pragma once

#include "core/round.h"

typedef struct {
    Rules rules;
    int seats;
    int score[MAX_SIDES];
    bool over;
    Side winner; /* NO_SIDE until the end, and after a draw game that nobody won */
} Match;

Match match_new(const Rules *rules, int seats);

Opening match_first_opening(const Match *match);

/* Adds a finished round to the score, which may end the match. */
void match_score(Match *match, Outcome outcome);

Opening match_opening_after(const Match *match, const Round *finished);

static inline int match_sides(const Match *match)
{
    return rules_sides(&match->rules, match->seats);
}

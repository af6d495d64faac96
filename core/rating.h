/* How well someone plays, judged from matches with changing partners: the Plackett-Luce rule of
 * Weng and Lin, "A Bayesian Approximation Method for Online Ranking" (2011). */
#pragma once

#include "core/games.h"

typedef struct {
    double mu;    /* the skill */
    double sigma; /* how unsure that is */
} Rating;

#define NEWCOMER ((Rating){25, 25.0 / 3})

/* How much of a match is luck, on the scale of `mu`. docs/scores.md says how it was fitted. */
#define DOMINO_LUCK 11.0

typedef struct {
    Rating members[2];
    int size;
} RatedSide;

/* After a match that one side won. The others tie for second. */
void rating_update(RatedSide sides[], int count, Side winner, double luck);

double rating_chance(const RatedSide sides[], int count, Side side, double luck);

/* Of winning with an average partner, against two average players. */
double rating_share_of_wins(Rating rating);

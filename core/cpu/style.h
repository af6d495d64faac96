/* The ways in which an imagined player picks a move, seeing only the board and their own hand. */
#pragma once

#include "core/cpu/insight.h"

typedef enum {
    STYLE_SKILLED, /* as the network does */
    STYLE_HASTY,   /* doubles and heavy tiles first, as most people learn it */
    STYLE_AIMLESS, /* anything that fits */
    STYLE_COUNT
} Style;

/* What the skilled style goes by. */
typedef struct {
    const Network *network;
    const Insight *insight;     /* or NULL */
    const Suspicion *suspicion; /* for the insight */
    int reach; /* if not 0, it never plays a move that the first network rates this far behind */
} Skill;

/* The move of the seat on turn, which must have one. */
Move style_move(Style style, const Skill *skill, const Board *board, const Hand *hand, Rng *rng);

/* How the skilled style rates each of that seat's moves, in NETWORK_SCALE. */
void style_score(const Skill *skill, const Board *board, const Hand *hand, const Choices *choices,
                 int scores[]);

/* Multiplies each style's odds by the chance that it would have played `move` from this hand. */
void style_weigh(const Skill *skill, const Board *board, const Hand *hand, Move move,
                 float odds[STYLE_COUNT]);

/* Turns scores into chances that sum to 1. A score higher by `spread` is e times as likely. */
void style_chances(const int scores[], int count, float spread, float chances[]);

/* An index drawn in proportion to `odds`. */
int style_draw(const float odds[], int count, Rng *rng);

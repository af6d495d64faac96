/* A policy picks a move at sight, from what the table knows and one hand. Each model has one for
 * each style of play; this is what they share. */
#pragma once

#include "core/line.h"
#include "core/random.h"

typedef enum {
    STYLE_SKILLED, /* as the network does */
    STYLE_HASTY,   /* doubles and heavy tiles first, as most people learn it */
    STYLE_AIMLESS, /* anything that fits */
    STYLE_COUNT
} Style;

/* A network's score that is this much higher makes a move e times as likely. */
enum { SCORE_SCALE = 128 };

/* The index of the first of the highest scores. */
static inline int policy_best(const int scores[], int count)
{
    int best = 0;
    for (int i = 1; i < count; i++)
        best = scores[i] > scores[best] ? i : best;
    return best;
}

static inline Move policy_any(const MoveList *list, Rng *rng)
{
    return list->moves[rng_below(rng, (uint32_t)list->count)];
}

/* Softmax: a score higher by `spread` is e times as likely. */
void policy_chances(const int scores[], int count, float spread, float chances[]);

/* An index drawn in proportion to `odds`. */
int policy_draw(const float odds[], int count, Rng *rng);

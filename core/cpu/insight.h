/* The expert's second network, for the partnership game. It corrects the scores of the first, from
 * the same features and from measures of what the others are likely to hold. */
#pragma once

#include "core/cpu/measures.h"
#include "core/cpu/network.h"

enum { INSIGHT_UNITS = 64, INSIGHT_ROWS = FEATURE_ROWS + MEASURE_KINDS * MEASURE_WIDTH };

typedef struct {
    _Alignas(64) int16_t rows[INSIGHT_ROWS][INSIGHT_UNITS];
    Tells tells;
} Insight;

/* Written by `make train`. */
extern const Insight TRAINED_INSIGHT;

/* The first half count for a move and the rest against it, each only if it is positive. */
typedef struct {
    _Alignas(32) int16_t sums[INSIGHT_UNITS];
} Units;

/* Every kind gives the same sums. */
typedef enum { VECTORS_PLAIN, VECTORS_AVX2 } Vectors;

/* The widest that this processor has. */
Vectors insight_vectors(void);

/* Adds the rows of some features and measures to `units`. */
void insight_add(Vectors vectors, const Insight *insight, const uint16_t *features, int count,
                 const Measures *measures, Units *units);

int insight_verdict(const Units *units);

/* Adds its corrections to the first network's scores of the moves of the seat on turn. */
void insight_correct(const Insight *insight, const Suspicion *suspicion, const Board *board,
                     const Hand *hand, const Choices *choices, const Features *features,
                     int scores[]);

static inline int insight_row(const Measure *measure, int part)
{
    return FEATURE_ROWS + measure->kind * MEASURE_WIDTH + part;
}

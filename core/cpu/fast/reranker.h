/* The expert's second network, for the partnership game. It corrects the fast network's scores,
 * from the same features and from measures of what the others are likely to hold. */
#pragma once

#include "core/cpu/fast/network.h"
#include "core/cpu/fast/odds_features.h"

enum { RERANKER_UNITS = 64, RERANKER_ROWS = FEATURE_ROWS + MEASURE_KINDS * MEASURE_WIDTH };

typedef struct {
    _Alignas(64) int16_t rows[RERANKER_ROWS][RERANKER_UNITS];
    Tells tells;
} Reranker;

/* In core/cpu/weights/. */
extern const Reranker RERANKER;

/* The first half count for a move and the rest against it, each only if it is positive. */
typedef struct {
    _Alignas(32) int16_t sums[RERANKER_UNITS];
} Units;

/* Every kind gives the same sums. */
typedef enum { VECTORS_PLAIN, VECTORS_AVX2 } Vectors;

/* The widest that this processor has. */
Vectors reranker_vectors(void);

/* Adds the rows of some features and measures to `units`. */
void reranker_add(Vectors vectors, const Reranker *reranker, const uint16_t *features, int count,
                  const Measures *measures, Units *units);

int reranker_output(const Units *units);

/* Adds its corrections to the fast network's scores of the moves of the seat on turn. */
void reranker_correct(const Reranker *reranker, const TileOdds *tile_odds, const Board *board,
                      const Hand *hand, const MoveList *choices, const FastFeatures *features,
                      int scores[]);

static inline int reranker_row(const Measure *measure, int part)
{
    return FEATURE_ROWS + measure->kind * MEASURE_WIDTH + part;
}

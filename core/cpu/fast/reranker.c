#include "core/cpu/fast/reranker.h"

_Static_assert(MEASURE_SCALE == 1 << 4, "the sums are scaled by shifting");

/* Loops that the compiler turns into SSE2 or NEON where there is one. */
static void add_plainly(const Reranker *reranker, const uint16_t *features, int count,
                        const Measures *measures, Units *units)
{
    int16_t sums[RERANKER_UNITS];
#pragma GCC unroll 8
    for (int unit = 0; unit < RERANKER_UNITS; unit++)
        sums[unit] = (int16_t)(units->sums[unit] * MEASURE_SCALE);
    for (int i = 0; i < measures->count; i++) {
        const Measure *measure = &measures->list[i];
        const int16_t(*rows)[RERANKER_UNITS] = &reranker->rows[reranker_row(measure, 0)];
        int16_t a = (int16_t)measure->amounts[0];
        int16_t b = (int16_t)measure->amounts[1];
        int16_t c = (int16_t)measure->amounts[2];
#pragma GCC unroll 8
        for (int unit = 0; unit < RERANKER_UNITS; unit++)
            sums[unit] =
                (int16_t)(sums[unit] + a * rows[0][unit] + b * rows[1][unit] + c * rows[2][unit]);
    }
#pragma GCC unroll 8
    for (int unit = 0; unit < RERANKER_UNITS; unit++)
        sums[unit] = (int16_t)(sums[unit] >> 4);
    for (int i = 0; i < count; i++) {
#pragma GCC unroll 8
        for (int unit = 0; unit < RERANKER_UNITS; unit++)
            sums[unit] = (int16_t)(sums[unit] + reranker->rows[features[i]][unit]);
    }
#pragma GCC unroll 8
    for (int unit = 0; unit < RERANKER_UNITS; unit++)
        units->sums[unit] = sums[unit];
}

#ifdef __x86_64__
typedef uint16_t Lanes __attribute__((vector_size(32), may_alias));
typedef int16_t SignedLanes __attribute__((vector_size(32)));

enum { VECTORS = sizeof(Units) / sizeof(Lanes) };

/* The same, sixteen units at once. */
__attribute__((target("avx2"))) static void add_with_avx2(const Reranker *reranker,
                                                          const uint16_t *features, int count,
                                                          const Measures *measures, Units *units)
{
    Lanes sums[VECTORS];
#pragma GCC unroll 4
    for (int j = 0; j < VECTORS; j++)
        sums[j] = ((const Lanes *)units->sums)[j] << 4;
    for (int i = 0; i < measures->count; i++) {
        const Measure *measure = &measures->list[i];
        const Lanes *rows = (const Lanes *)reranker->rows[reranker_row(measure, 0)];
        uint16_t a = (uint16_t)measure->amounts[0];
        uint16_t b = (uint16_t)measure->amounts[1];
        uint16_t c = (uint16_t)measure->amounts[2];
#pragma GCC unroll 4
        for (int j = 0; j < VECTORS; j++)
            sums[j] += a * rows[j] + b * rows[VECTORS + j] + c * rows[2 * VECTORS + j];
    }
#pragma GCC unroll 4
    for (int j = 0; j < VECTORS; j++)
        sums[j] = (Lanes)((SignedLanes)sums[j] >> 4);
    for (int i = 0; i < count; i++) {
#pragma GCC unroll 4
        for (int j = 0; j < VECTORS; j++)
            sums[j] += ((const Lanes *)reranker->rows[features[i]])[j];
    }
#pragma GCC unroll 4
    for (int j = 0; j < VECTORS; j++)
        ((Lanes *)units->sums)[j] = sums[j];
}

Vectors reranker_vectors(void)
{
    return __builtin_cpu_supports("avx2") ? VECTORS_AVX2 : VECTORS_PLAIN;
}
#else
#define add_with_avx2 add_plainly

Vectors reranker_vectors(void)
{
    return VECTORS_PLAIN;
}
#endif

void reranker_add(Vectors vectors, const Reranker *reranker, const uint16_t *features, int count,
                  const Measures *measures, Units *units)
{
    (vectors == VECTORS_AVX2 ? add_with_avx2 : add_plainly)(reranker, features, count, measures,
                                                            units);
}

int reranker_output(const Units *units)
{
    int output = 0;
    for (int unit = 0; unit < RERANKER_UNITS / 2; unit++) {
        int16_t good = units->sums[unit];
        int16_t bad = units->sums[unit + RERANKER_UNITS / 2];
        output += (int16_t)((good > 0 ? good : 0) - (bad > 0 ? bad : 0));
    }
    return output;
}

void reranker_correct(const Reranker *reranker, const TileOdds *tile_odds, const Board *board,
                      const Hand *hand, const MoveList *choices, const FastFeatures *features,
                      int scores[])
{
    Vectors vectors = reranker_vectors();
    Marginals marginals;
    Measures measures;
    Units shared = {0};
    tile_odds_marginals(tile_odds, board, board->unplayed.tiles & ~hand->tiles, &marginals);
    measures_of_turn(&measures, &marginals);
    reranker_add(vectors, reranker, features->of_turn, TURN_FEATURES, &measures, &shared);
    for (int i = 0; i < choices->count; i++) {
        Units units = shared;
        measures_of_move(&measures, &marginals, board, hand, choices->moves[i]);
        reranker_add(vectors, reranker, features->of_move[i], MOVE_FEATURES, &measures, &units);
        scores[i] += reranker_output(&units);
    }
}

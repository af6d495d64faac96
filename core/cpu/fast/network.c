#include "core/cpu/fast/network.h"

#include <string.h>

/* Eight units at once: SSE2 or NEON where there is one, and plain integers elsewhere. */
typedef int16_t Lanes __attribute__((vector_size(16)));

enum { LANES = sizeof(Lanes) / sizeof(int16_t), VECTORS = FAST_UNITS / LANES };

typedef struct {
    Lanes vectors[VECTORS];
} Sums;

static inline Sums add_rows(Sums sums, const FastNetwork *network, const uint16_t *rows, int count)
{
#pragma GCC unroll 16
    for (int i = 0; i < count; i++) {
#pragma GCC unroll 8
        for (int j = 0; j < VECTORS; j++) {
            Lanes weights;
            memcpy(&weights, &network->rows[rows[i]][j * LANES], sizeof weights);
            sums.vectors[j] += weights;
        }
    }
    return sums;
}

void fast_network_score(const FastNetwork *network, const FastFeatures *features, int count,
                        int scores[])
{
    Sums shared = add_rows((Sums){0}, network, features->of_turn, TURN_FEATURES);
    for (int i = 0; i < count; i++) {
        Sums sums = add_rows(shared, network, features->of_move[i], MOVE_FEATURES);
        Lanes balance = {0};
#pragma GCC unroll 4
        for (int j = 0; j < VECTORS / 2; j++) {
            Lanes good = sums.vectors[j];
            Lanes bad = sums.vectors[j + VECTORS / 2];
            balance += (good & (good > 0)) - (bad & (bad > 0));
        }
        int score = 0;
        for (int lane = 0; lane < LANES; lane++)
            score += balance[lane];
        scores[i] = score;
    }
}

/* The fast model's policy network: the rows that a move's features pick are summed, negative sums
 * are dropped, and the first half of the units count for the move and the second half against. */
#pragma once

#include "core/cpu/fast/features.h"

enum {
    FAST_UNITS = 32,
    FAST_MAX_WEIGHT = 400, /* so that no sum overflows 16 bits */
};

typedef struct {
    _Alignas(64) int16_t rows[FEATURE_ROWS][FAST_UNITS];
} FastNetwork;

/* In core/cpu/weights/. */
extern const FastNetwork FAST_NETWORK;

/* Scores the first `count` moves. Only the differences between them mean anything. */
void fast_network_score(const FastNetwork *network, const FastFeatures *features, int count,
                        int scores[]);

/* The learned judgement of moves: the rows that a move's features pick are summed, negative sums
 * are dropped, and the first half of the units count for the move and the second half against. */
#pragma once

#include "core/cpu/features.h"

enum {
    NETWORK_UNITS = 32,
    NETWORK_SCALE = 128,      /* a score this much higher makes a move e times as likely */
    NETWORK_MAX_WEIGHT = 400, /* so that no sum overflows 16 bits */
};

typedef struct {
    _Alignas(64) int16_t rows[FEATURE_ROWS][NETWORK_UNITS];
} Network;

/* Written by `make train`. */
extern const Network TRAINED_NETWORK;

/* Scores the first `count` moves. Only the differences between them mean anything. */
void network_score(const Network *network, const Features *features, int count, int scores[]);

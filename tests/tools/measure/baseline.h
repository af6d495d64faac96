/* The usual solver, which ours is measured against: plain alpha-beta with a hash table, trying the
 * heaviest tile first. It has bit sets too, so that the comparison is of methods. */
#pragma once

#include "core/round.h"

enum { BASELINE_TABLE_BITS = 17 };

typedef struct {
    uint64_t key;
    int16_t lower;
    int16_t upper;
} BaselineEntry;

/* 2 MiB. It starts as all zeroes. */
typedef struct {
    BaselineEntry table[1 << BASELINE_TABLE_BITS];
    uint64_t calls; /* part of each key, which saves clearing the table */
    uint64_t nodes; /* counted as in solver.h */
} Baseline;

/* As solver_value(), for a round that has been led. */
int baseline_value(Baseline *baseline, const Round *round);

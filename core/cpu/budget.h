/* How long the CPU player may think. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Thinking stops at whichever limit comes first; give at least one. With `samples` alone, the
 * same seed and view always give the same move. */
typedef struct {
    uint64_t seed;
    int samples;                      /* how many deals to imagine, or 0 */
    bool (*out_of_time)(void *clock); /* asked often, or NULL */
    void *clock;
} CpuBudget;

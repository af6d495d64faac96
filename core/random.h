/* Random numbers. The core never finds its own: the caller gives a source or a seed. */
#pragma once

#include <stdint.h>

/* Any source of 64 uniform bits. Real deals use the system's secure one. */
typedef struct {
    uint64_t (*next)(void *state);
    void *state;
} RandomSource;

/* Uniform in [0, bound), without bias. */
uint32_t random_below(RandomSource source, uint32_t bound);

/* A quick, repeatable generator (SplitMix64) for simulations and CPU players. Any seed will do. */
typedef struct {
    uint64_t state;
} Rng;

static inline uint64_t rng_next(Rng *rng)
{
    uint64_t bits = rng->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* In [0, bound), with a bias of at most bound / 2^32: for sampling, not for real deals. */
static inline uint32_t rng_below(Rng *rng, uint32_t bound)
{
    return (uint32_t)(((rng_next(rng) >> 32) * bound) >> 32);
}

/* The source borrows the generator. */
RandomSource rng_source(Rng *rng);

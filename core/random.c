#include "core/random.h"

uint32_t random_below(RandomSource source, uint32_t bound)
{
    /* Below this, some remainders would come up once more than the others. */
    const uint64_t uneven = -(uint64_t)bound % bound;
    uint64_t bits;
    do
        bits = source.next(source.state);
    while (bits < uneven);
    return (uint32_t)(bits % bound);
}

static uint64_t next_from_rng(void *rng)
{
    return rng_next(rng);
}

RandomSource rng_source(Rng *rng)
{
    return (RandomSource){next_from_rng, rng};
}

#include "tests/tools/arena/rival.h"

#include "core/cpu/cpu.h"

/* Older commits have it in the core. */
#if __has_include("core/cpu/position.h")
#include "core/cpu/position.h"
#else
#include "bot/cli/engine_position.h"
#endif

#include <stddef.h>

const char *rival_choose(const char *request, uint64_t seed, int samples,
                         bool (*out_of_time)(void *clock), void *clock, int numbers[2])
{
    Position position;
    const char *refusal = position_read(request, &position);
    if (refusal)
        return refusal;
    CpuBudget budget = {seed, samples, out_of_time, clock};
    Move move = cpu_choose(&position.view, CPU_EXPERT, &budget);
    numbers[0] = move.touching;
    numbers[1] = move.open;
    return NULL;
}

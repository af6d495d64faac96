#include "core/cpu/policy.h"

#include <math.h>

void policy_chances(const int scores[], int count, float spread, float chances[])
{
    int best = scores[0];
    for (int i = 1; i < count; i++)
        best = scores[i] > best ? scores[i] : best;
    float total = 0;
    for (int i = 0; i < count; i++)
        total += chances[i] = scores[i] == best ? 1 : expf((float)(scores[i] - best) / spread);
    for (int i = 0; i < count; i++)
        chances[i] /= total;
}

int policy_draw(const float odds[], int count, Rng *rng)
{
    float total = 0;
    for (int i = 0; i < count; i++)
        total += odds[i];
    float left = total * (float)(rng_next(rng) >> 40) * 0x1p-24F;
    int i = 0;
    for (; i < count - 1 && left >= odds[i]; i++)
        left -= odds[i];
    return i;
}

#include "core/cpu/guided_sampler.h"

#include "core/cpu/situation.h"

#include <math.h>

enum { OTHERS = MAX_SEATS - 1, CUT_BITS = 16 };

static const int STRIDES[OTHERS] = {1, HAND_SIZES, HAND_SIZES *HAND_SIZES};

static Seat other_seat(const GuidedSampler *sampler, int other)
{
    return (sampler->seat + 1 + other) % MAX_SEATS;
}

void guided_sampler_init(GuidedSampler *sampler, const SeatView *view, const Guide *guide)
{
    Situation situation = situation_of(view);
    sampler->seat = view->seat;
    sampler->hand = view->hand;
    sampler->unseen = situation.unplayed & ~view->hand;
    sampler->full = 0;
    for (int other = 0; other < OTHERS; other++)
        sampler->full += STRIDES[other] * situation.sizes[other_seat(sampler, other)];
    Tile tiles[TILE_COUNT];
    int count = 0;
    for (TileSet left = sampler->unseen; left;)
        tiles[count++] = tileset_pop(&left);

    /* The summed odds of the ways to put the highest tiles in hands with so much room. */
    double mass[HAND_SIZES * HAND_SIZES * HAND_SIZES] = {1};
    for (int index = 1; index <= sampler->full; index++) {
        int room[OTHERS] = {index % HAND_SIZES, index / STRIDES[1] % HAND_SIZES,
                            index / STRIDES[2]};
        int left = room[0] + room[1] + room[2];
        double sums[OTHERS] = {0};
        for (int other = 0; other < OTHERS && left <= count; other++) {
            Seat holder = other_seat(sampler, other);
            Tile tile = tiles[count - left];
            if (room[other] > 0 && !tileset_has(situation.lacking[holder], tile))
                mass[index] += guide->odds[holder][tile] * mass[index - STRIDES[other]];
            sums[other] = mass[index];
        }
        for (int cut = 0; cut < OTHERS - 1 && mass[index] > 0; cut++)
            sampler->cuts[index][cut] = (uint32_t)lrint(sums[cut] / mass[index] * (1 << CUT_BITS));
    }
}

Deal guided_sampler_deal(const GuidedSampler *sampler, Rng *rng)
{
    TileSet hands[OTHERS] = {0};
    int index = sampler->full;
    for (TileSet left = sampler->unseen; left;) {
        uint32_t lot = (uint32_t)(rng_next(rng) >> (64 - CUT_BITS));
        int other = (lot >= sampler->cuts[index][0]) + (lot >= sampler->cuts[index][1]);
        hands[other] |= tileset_of(tileset_pop(&left));
        index -= STRIDES[other];
    }
    Deal deal = {.seats = MAX_SEATS};
    deal.hands[sampler->seat] = sampler->hand;
    for (int other = 0; other < OTHERS; other++)
        deal.hands[other_seat(sampler, other)] = hands[other];
    return deal;
}

#include "core/cpu/suspects.h"

#include <math.h>

enum { OTHERS = MAX_SEATS - 1, CUT_BITS = 16 };

static const int STRIDES[OTHERS] = {1, HAND_SIZES, HAND_SIZES *HAND_SIZES};

static Seat other_seat(const Suspects *suspects, int other)
{
    return (suspects->seat + 1 + other) % MAX_SEATS;
}

void suspects_init(Suspects *suspects, const Suspicion *suspicion, const Board *board, Seat seat,
                   TileSet hand)
{
    suspects->seat = seat;
    suspects->hand = hand;
    suspects->unseen = board->unplayed.tiles & ~hand;
    suspects->full = 0;
    for (int other = 0; other < OTHERS; other++)
        suspects->full += STRIDES[other] * board->sizes[other_seat(suspects, other)];
    Tile tiles[TILE_COUNT];
    int count = 0;
    for (TileSet left = suspects->unseen; left;)
        tiles[count++] = tileset_pop(&left);

    /* The summed odds of the ways to put the highest tiles in hands with so much room. */
    double mass[HAND_SIZES * HAND_SIZES * HAND_SIZES] = {1};
    for (int index = 1; index <= suspects->full; index++) {
        int room[OTHERS] = {index % HAND_SIZES, index / STRIDES[1] % HAND_SIZES,
                            index / STRIDES[2]};
        int left = room[0] + room[1] + room[2];
        double sums[OTHERS] = {0};
        for (int other = 0; other < OTHERS && left <= count; other++) {
            Seat holder = other_seat(suspects, other);
            Tile tile = tiles[count - left];
            if (room[other] > 0 && !tileset_has(board->lacking[holder], tile))
                mass[index] +=
                    suspicion_odds(suspicion, holder, tile) * mass[index - STRIDES[other]];
            sums[other] = mass[index];
        }
        for (int cut = 0; cut < OTHERS - 1 && mass[index] > 0; cut++)
            suspects->cuts[index][cut] = (uint32_t)lrint(sums[cut] / mass[index] * (1 << CUT_BITS));
    }
}

Deal suspects_deal(const Suspects *suspects, Rng *rng)
{
    TileSet hands[OTHERS] = {0};
    int index = suspects->full;
    for (TileSet left = suspects->unseen; left;) {
        uint32_t lot = (uint32_t)(rng_next(rng) >> (64 - CUT_BITS));
        int other = (lot >= suspects->cuts[index][0]) + (lot >= suspects->cuts[index][1]);
        hands[other] |= tileset_of(tileset_pop(&left));
        index -= STRIDES[other];
    }
    Deal deal = {.seats = MAX_SEATS};
    deal.hands[suspects->seat] = suspects->hand;
    for (int other = 0; other < OTHERS; other++)
        deal.hands[other_seat(suspects, other)] = hands[other];
    return deal;
}

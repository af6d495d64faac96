#include "core/cpu/hand.h"

#define TALLY(a, b)                                                                                \
    ((1ULL << 4 * (a) | 1ULL << 4 * (b)) + ((HandSum)((a) + (b)) << 32) + (1ULL << 40))

const HandSum TILE_SUMS[TILE_COUNT] = {
    TALLY(0, 0), TALLY(0, 1), TALLY(1, 1), TALLY(0, 2), TALLY(1, 2), TALLY(2, 2), TALLY(0, 3),
    TALLY(1, 3), TALLY(2, 3), TALLY(3, 3), TALLY(0, 4), TALLY(1, 4), TALLY(2, 4), TALLY(3, 4),
    TALLY(4, 4), TALLY(0, 5), TALLY(1, 5), TALLY(2, 5), TALLY(3, 5), TALLY(4, 5), TALLY(5, 5),
    TALLY(0, 6), TALLY(1, 6), TALLY(2, 6), TALLY(3, 6), TALLY(4, 6), TALLY(5, 6), TALLY(6, 6),
};

Hand hand_of(TileSet tiles)
{
    Hand hand = {0};
    while (tiles)
        hand_add(&hand, tileset_pop(&tiles));
    return hand;
}

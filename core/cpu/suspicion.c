#include "core/cpu/suspicion.h"

#include <float.h>

static const float TINY = 1e-20F; /* keeps a divisor from being zero */

typedef uint32_t Bits __attribute__((vector_size(sizeof(BySeat))));

/* Near enough to 2 ^ (leaning / TELL_SCALE): the leaning is added to the exponent of a 1. */
static inline BySeat odds_from(Bits leanings)
{
    return (BySeat)((Bits)(BySeat){1, 1, 1, 1} +
                    leanings * ((1 << (FLT_MANT_DIG - 1)) / TELL_SCALE));
}

float suspicion_odds(const Suspicion *suspicion, Seat seat, Tile tile)
{
    return odds_from((Bits){(uint32_t)suspicion->leanings[seat][tile]})[0];
}

static inline BySeat shared_out(BySeat odds)
{
    return odds / (odds[NEXT] + odds[PARTNER] + odds[PREVIOUS] + TINY);
}

static inline BySeat odds_of(const Suspicion *suspicion, const Board *board, Tile tile)
{
    unsigned next = (board->turn + NEXT) & 3U;
    unsigned partner = (board->turn + PARTNER) & 3U;
    unsigned previous = (board->turn + PREVIOUS) & 3U;
    BySeat odds = odds_from((Bits){0, (uint32_t)suspicion->leanings[next][tile],
                                   (uint32_t)suspicion->leanings[partner][tile],
                                   (uint32_t)suspicion->leanings[previous][tile]});
    Bits lacking = {ALL_TILES, board->lacking[next], board->lacking[partner],
                    board->lacking[previous]};
    return (BySeat)((Bits)odds & (Bits)((lacking & tileset_of(tile)) == 0));
}

void suspicion_guess(const Suspicion *suspicion, const Board *board, TileSet unseen, Guess *guess)
{
    BySeat sizes = {board->sizes[board->turn], board->sizes[(board->turn + NEXT) & 3],
                    board->sizes[(board->turn + PARTNER) & 3],
                    board->sizes[(board->turn + PREVIOUS) & 3]};

    /* Each tile is shared out twice: the second time, a seat that got too many gets less. */
    BySeat got = {1, TINY, TINY, TINY};
    for (TileSet left = unseen; left;) {
        Tile tile = tileset_pop(&left);
        got += guess->holds[tile] = shared_out(odds_of(suspicion, board, tile) * sizes);
    }
    BySeat correction = sizes / got;
    BySeat pips = {0};
    for (int suit = 0; suit < SUIT_COUNT; suit++) {
        guess->length[suit] = (BySeat){0};
        guess->lacks[suit] = (BySeat){1, 1, 1, 1};
    }
    for (TileSet left = unseen; left;) {
        Tile tile = tileset_pop(&left);
        int low = TILE_LOW[tile];
        int high = TILE_HIGH[tile];
        BySeat holds = guess->holds[tile] = shared_out(guess->holds[tile] * correction);
        /* Both suits are read before either is written, so that a double counts once. */
        BySeat length = guess->length[high] + holds;
        BySeat lacks = guess->lacks[high] * (1 - holds);
        guess->length[low] += holds;
        guess->lacks[low] *= 1 - holds;
        guess->length[high] = length;
        guess->lacks[high] = lacks;
        pips += holds * (float)(low + high);
    }
    guess->pips = pips;
    guess->sizes = sizes;
}

#include "core/cpu/fast/tile_odds.h"

#include <float.h>

static const float TINY = 1e-20F; /* keeps a divisor from being zero */

typedef uint32_t Bits __attribute__((vector_size(sizeof(BySeat))));

/* Near enough to 2 ^ (log_odds / TELL_SCALE), by adding to the exponent of a 1. */
static inline BySeat odds_from(Bits log_odds)
{
    return (BySeat)((Bits)(BySeat){1, 1, 1, 1} +
                    log_odds * ((1 << (FLT_MANT_DIG - 1)) / TELL_SCALE));
}

float tile_odds_of(const TileOdds *tile_odds, Seat seat, Tile tile)
{
    return odds_from((Bits){(uint32_t)tile_odds->log_odds[seat][tile]})[0];
}

static inline BySeat shared_out(BySeat odds)
{
    return odds / (odds[NEXT] + odds[PARTNER] + odds[PREVIOUS] + TINY);
}

static inline BySeat odds_of(const TileOdds *tile_odds, const Board *board, Tile tile)
{
    unsigned next = (board->turn + NEXT) & 3U;
    unsigned partner = (board->turn + PARTNER) & 3U;
    unsigned previous = (board->turn + PREVIOUS) & 3U;
    BySeat odds = odds_from((Bits){0, (uint32_t)tile_odds->log_odds[next][tile],
                                   (uint32_t)tile_odds->log_odds[partner][tile],
                                   (uint32_t)tile_odds->log_odds[previous][tile]});
    Bits lacking = {ALL_TILES, board->lacking[next], board->lacking[partner],
                    board->lacking[previous]};
    return (BySeat)((Bits)odds & (Bits)((lacking & tileset_of(tile)) == 0));
}

void tile_odds_marginals(const TileOdds *tile_odds, const Board *board, TileSet unseen,
                         Marginals *marginals)
{
    BySeat sizes = {board->sizes[board->turn], board->sizes[(board->turn + NEXT) & 3],
                    board->sizes[(board->turn + PARTNER) & 3],
                    board->sizes[(board->turn + PREVIOUS) & 3]};

    /* Each tile is shared out twice: the second time, a seat that got too many gets less. */
    BySeat got = {1, TINY, TINY, TINY};
    for (TileSet left = unseen; left;) {
        Tile tile = tileset_pop(&left);
        got += marginals->holds[tile] = shared_out(odds_of(tile_odds, board, tile) * sizes);
    }
    BySeat correction = sizes / got;
    BySeat pips = {0};
    for (int suit = 0; suit < SUIT_COUNT; suit++) {
        marginals->length[suit] = (BySeat){0};
        marginals->lacks[suit] = (BySeat){1, 1, 1, 1};
    }
    for (TileSet left = unseen; left;) {
        Tile tile = tileset_pop(&left);
        int low = TILE_LOW[tile];
        int high = TILE_HIGH[tile];
        BySeat holds = marginals->holds[tile] = shared_out(marginals->holds[tile] * correction);
        /* Both suits are read before either is written, so that a double counts once. */
        BySeat length = marginals->length[high] + holds;
        BySeat lacks = marginals->lacks[high] * (1 - holds);
        marginals->length[low] += holds;
        marginals->lacks[low] *= 1 - holds;
        marginals->length[high] = length;
        marginals->lacks[high] = lacks;
        pips += holds * (float)(low + high);
    }
    marginals->pips = pips;
    marginals->sizes = sizes;
}

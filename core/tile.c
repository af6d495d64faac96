#include "core/tile.h"

const uint8_t TILE_LOW[TILE_COUNT] = {0, 0, 1, 0, 1, 2, 0, 1, 2, 3, 0, 1, 2, 3,
                                      4, 0, 1, 2, 3, 4, 5, 0, 1, 2, 3, 4, 5, 6};
const uint8_t TILE_HIGH[TILE_COUNT] = {0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4,
                                       4, 5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6};
const TileSet SUIT_TILES[SUIT_COUNT] = {0x020844b, 0x0410896, 0x0821138, 0x10423c0,
                                        0x2087c00, 0x41f8000, 0xfe00000};
const TileSet DOUBLE_TILES = 0x8104225;

int tileset_pips(TileSet set)
{
    int pips = 0;
    while (set)
        pips += tile_pips(tileset_pop(&set));
    return pips;
}

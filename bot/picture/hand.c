#include "bot/picture/hand.h"

#include <glib.h>

enum { LARGEST_HAND_SIDE = 104, HAND_MARGIN = 20 }; /* in pixels */

enum { MOST_IN_HAND_ROW = 11 };

PlacedTile hand_upright(Tile tile, int x, int y, int side)
{
    return (PlacedTile){{{x, y - side / 2, TILE_HIGH[tile]}, {x, y + side / 2, TILE_LOW[tile]}}};
}

HandLayout hand_layout(TileSet hand, TileSet playable, TileSet just_drawn)
{
    int count = tileset_count(hand);
    int rows = MAX(1, (count + MOST_IN_HAND_ROW - 1) / MOST_IN_HAND_ROW);
    int columns = MAX(1, (count + rows - 1) / rows);
    int pitch = (PICTURE_WIDTH - 2 * HAND_MARGIN) / (rows > 1 ? MOST_IN_HAND_ROW : columns);
    int side = MIN(pitch * 2 / 5 * 2, LARGEST_HAND_SIDE);
    pitch = MIN(pitch, side * 5 / 4);
    int push = side / 4;
    int row_height = side / 2 + push + 2 * side + side / 3;

    HandLayout layout = {
        .side = side,
        .count = count,
        .bottom = PICTURE_HEIGHT + rows * row_height + HAND_MARGIN / 2,
    };
    for (int i = 0; i < count; i++) {
        Tile tile = tileset_pop(&hand);
        int row = i / columns;
        int in_row = MIN(columns, count - row * columns);
        layout.playable[i] = tileset_has(playable, tile);
        layout.just_drawn[i] = tileset_has(just_drawn, tile);
        int x = (PICTURE_WIDTH + (2 * (i % columns) + 1 - in_row) * pitch) / 2;
        int y = PICTURE_HEIGHT + row * row_height + side / 2 + side;
        y += layout.playable[i] ? 0 : push;
        layout.tiles[i] = hand_upright(tile, x, y, side);
    }
    return layout;
}

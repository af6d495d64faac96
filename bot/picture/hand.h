/* Where the viewer's own tiles lie, below the table. */
#pragma once

#include "bot/picture/shapes.h"

typedef struct {
    int side;
    PlacedTile tiles[TILE_COUNT]; /* upright, the higher number on top */
    bool playable[TILE_COUNT];
    bool just_drawn[TILE_COUNT];
    int count;
    int bottom; /* of the picture: the hand lies between PICTURE_HEIGHT and this */
} HandLayout;

/* Playable tiles are pushed forward, with half a square free above them for a mark.
 * Every tile has a third of a square free below it for another. */
HandLayout hand_layout(TileSet hand, TileSet playable, TileSet just_drawn);

/* A tile standing with its higher number on top, centred on the given point. */
PlacedTile hand_upright(Tile tile, int x, int y, int side);

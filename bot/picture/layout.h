/* Where each tile lies in a picture, in pixels from its top left corner. */
#pragma once

#include "core/line.h"

enum {
    PICTURE_WIDTH = 960,
    PICTURE_HEIGHT = 1040, /* without a viewer's hand */
    TABLE_MARGIN = 44,     /* the line lies no nearer to the table's edge */
};

typedef struct {
    int left;
    int top;
    int width;
    int height;
} Area;

/* Half a tile. */
typedef struct {
    int x; /* of its centre */
    int y;
    int pips;
} Square;

typedef struct {
    Square halves[2];
} PlacedTile;

typedef struct {
    int side;                     /* of every square */
    PlacedTile tiles[TILE_COUNT]; /* in the line's order, each with its left number first */
    int count;
    Square ends[2]; /* the free places at the left and right ends, with the number that fits */
} LineLayout;

/* The line winds down the table from its left end, as large as it can be.
 * An empty line has no ends. */
LineLayout layout_line(const Line *line, Area table);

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
HandLayout layout_hand(TileSet hand, TileSet playable, TileSet just_drawn);

/* A tile standing with its higher number on top, centred on the given point. */
PlacedTile layout_upright(Tile tile, int x, int y, int side);

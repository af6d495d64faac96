/* Where each tile of the line lies, in the picture and on the page. */
#pragma once

#include "bot/picture/shapes.h"
#include "core/line.h"

typedef struct {
    int side; /* of every square */
    /* The row from the left, then the north and the south branch, each as the Line has it. */
    PlacedTile tiles[TILE_COUNT];
    int count;
    int newest;
    Square ends[MOST_ENDS]; /* the free places from ARM_LEFT on, with the number that fits */
    int end_count;
} LineLayout;

/* The line winds outwards from its spinner, or else from its first tile, and fills the room. Only
 * neighbours touch. From one move to the next it only zooms and shifts as a whole, unless winding
 * it anew makes the tiles clearly larger. The room must be 120 to 6000 pixels each way. */
LineLayout layout_line(const Line *line, Area room);

/* The picture's size and what lies in it, in pixels from its top left corner. */
#pragma once

#include "core/tile.h"

enum {
    PICTURE_WIDTH = 960,
    PICTURE_HEIGHT = 1040, /* without a viewer's hand */
    TABLE_MARGIN = 44,     /* the line lies no nearer to the table's edge */
};

enum { MOST_ENDS = 4 }; /* of a line */

typedef struct {
    int left;
    int top;
    int width;
    int height;
} Area;

static inline Area area_inset(Area area, int by)
{
    return (Area){area.left + by, area.top + by, area.width - 2 * by, area.height - 2 * by};
}

/* Half a tile. */
typedef struct {
    int x; /* of its centre */
    int y;
    int pips;
} Square;

typedef struct {
    Square halves[2];
} PlacedTile;

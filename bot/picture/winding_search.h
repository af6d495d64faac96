/* Choosing how a line winds: large tiles, few turns, and laid tiles left where they are. */
#pragma once

#include "bot/picture/winding.h"

typedef struct {
    Arm arm;
    LaidTile tile; /* with its inner half on the left */
    int index;     /* in the LineLayout */
} Step;

/* The order in which a line is laid: its middle tile, what was played before that, and the rest as
 * it was played. */
typedef struct {
    Step steps[TILE_COUNT];
    int count;
    bool spins;
} Growth;

/* Lays every step, on the course that suits a room of this many pixels. */
void winding_search(Winding *winding, const Growth *growth, Area room);

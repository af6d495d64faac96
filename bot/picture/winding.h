/* Laying a line's arms tile by tile, on a grid of half squares whose origin is the centre of the
 * tile that they start from. A tile that has been laid never moves. */
#pragma once

#include "bot/picture/layout.h"

/* Lengths on the grid. It has half squares since a double is centred on its neighbours. */
enum { GRID_HALF = 1, GRID_SQUARE = 2, GRID_TILE = 4, GRID_ENDLESS = 1000 };

typedef struct {
    int x;
    int y;
} Vector;

typedef struct {
    int west;
    int north;
    int east;
    int south;
} Extent;

/* One way to wind a line. Each arm goes to and fro in rows, drifting north or south. */
typedef struct {
    int west; /* how far the rows may reach */
    int east;
    int rise;       /* how far a branch goes before its first row */
    int left_drift; /* -1 for north, 1 for south */
    int right_drift;
    bool keeps_to_side; /* no arm crosses above or below the spinner */
} Course;

/* The growing end of an arm. */
typedef struct {
    Vector place; /* the centre of the free square */
    Vector heading;
    int row;   /* -1 if this row, or else the next, goes west; 1 if east */
    int drift; /* -1 for north, 1 for south */
    int west;  /* how far its rows may reach */
    int east;
    int last; /* which tile it grows from */
    bool on_double;
    bool juts;
} Tip;

typedef struct {
    Vector inner; /* the centre of each half */
    Vector outer;
} Spot;

typedef struct {
    Tip tips[MOST_ENDS];
    int tip_count;
    int rise;
    Spot spots[TILE_COUNT]; /* in the order laid */
    Extent covered[TILE_COUNT];
    int count;
    Extent extent; /* of the tiles, and of every place that has been free */
    int turns;
    bool met_west; /* if not, a course that reaches further there would have gone the same way */
    bool met_east;
} Winding;

/* Lays the middle tile, with its left half as the inner one. A spinner gets four arms. */
void winding_start(Winding *winding, const Course *course, bool is_double, bool spins);

/* False if there is no room: the tile or the place after it would touch more than its neighbour.
 * That never happens on an endless course, whose arms are straight. */
bool winding_extend(Winding *winding, Arm arm, bool is_double);

/* Of the tiles and the free places. */
Extent winding_extent(const Winding *winding);

/* Laying a line's arms tile by tile, on a grid of half squares whose origin is the centre of the
 * tile that they start from. A tile that has been laid never moves. */
#pragma once

#include "bot/picture/shapes.h"
#include "core/line.h"

/* Lengths on the grid. It has half squares since a double is centred on its neighbours. */
enum { GRID_HALF = 1, GRID_SQUARE = 2, GRID_TILE = 4, GRID_ENDLESS = 1000 };

/* Along x, and along y. */
enum { WESTWARD = -1, EASTWARD = 1, NORTHWARD = -1, SOUTHWARD = 1 };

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
    int left_drift;
    int right_drift;
    bool keeps_to_side; /* no arm crosses above or below the spinner, where it might box one in */
    bool is_straight;   /* no arm turns */
} Course;

/* The growing end of an arm. */
typedef struct {
    Vector place; /* the centre of the free square */
    Vector heading;
    int row; /* which way this row goes, or else the next */
    int drift;
    int west; /* how far its rows may reach */
    int east;
    int last; /* which tile it grows from */
    enum { ON_SINGLE, ON_DOUBLE, PAST_DOUBLE } footing;
} Tip;

/* The centres of a tile's halves. */
typedef struct {
    Vector inner;
    Vector outer;
} Spot;

typedef struct {
    Course course;
    Tip tips[MOST_ENDS];
    int tip_count;
    Spot spots[TILE_COUNT]; /* in the order laid */
    Extent covered[TILE_COUNT];
    int count;
    Extent all_covered;
    int turns;
    bool met_west; /* if not, a course that reaches further there would have gone the same way */
    bool met_east;
} Winding;

/* Lays the middle tile, with its left half as the inner one. A spinner gets four arms. */
void winding_start(Winding *winding, Course course, bool is_double, bool spins);

/* False if there is no room: the tile or the place after it would touch more than its neighbour.
 * A straight course always has room. */
bool winding_extend(Winding *winding, Arm arm, bool is_double);

/* Of the tiles and the free places. */
Extent winding_extent(const Winding *winding);

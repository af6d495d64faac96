/* Where everything lies in a picture, in pixels: the table, the seats along its near and far
 * edges, the stock, the total of the ends, and the viewer's hand. */
#pragma once

#include "bot/picture/hand.h"
#include "bot/picture/layout.h"
#include "bot/picture/spec.h"

/* A number of up to two digits. */
typedef struct {
    Area area;
    int value;
} Figure;

typedef struct {
    Area plate;   /* all but the pointer lies on it */
    Figure badge; /* the seat's number, from 1 */
    Side colour;
    bool on_turn;
    Area pointer;     /* where the mark of the turn goes, over the table's edge */
    const char *name; /* borrowed from the spec */
    Area name_room;   /* beside the pointer */
    Area rack;        /* the room for the tiles */
    bool face_up;
    int side; /* of every square */
    int count;
    PlacedTile tiles[TILE_COUNT]; /* blank when face down */
    Figure tally;                 /* the count, beside tiles that are face down */
} SeatPlan;

/* A number beside a sign of what it counts. */
typedef struct {
    Area plate;
    Area sign;
    Figure tally;
} CounterPlan;

typedef struct {
    int height; /* PICTURE_HEIGHT, unless there is a viewer */
    Area table;
    LineLayout line;
    bool in_play; /* so the places for the next tile are marked */
    int seat_count;
    SeatPlan seats[MAX_SEATS];
    bool has_stock;
    CounterPlan stock;
    bool has_total;
    CounterPlan total; /* of the ends, where that can score */
    HandLayout hand;   /* empty without a viewer */
} Plan;

/* The viewer, or else the first seat, sits at the bottom left. Play goes anticlockwise from there,
 * so partners face each other across the table. */
Plan plan_picture(const PictureSpec *spec);

#include "bot/picture/layout.h"

#include <glib.h>

/* The line is first laid on a grid of half squares, since a double is centred on its neighbours. */
enum { HALF = 1, SQUARE = 2, TILE = 4, SHORTEST_ROW = 2 * TILE, LONGEST_ROW = 8 * TILE };

/* In pixels. */
enum { LARGEST_SIDE = 160, AMPLE_SIDE = 104, LARGEST_HAND_SIDE = 104, HAND_MARGIN = 20 };

enum { MOST_IN_HAND_ROW = 11 };

typedef struct {
    int x;
    int y;
} Vector;

static const Vector EAST = {1, 0};
static const Vector WEST = {-1, 0};
static const Vector SOUTH = {0, 1};

/* One way to wind a line whose left end is at 0. */
typedef struct {
    int west; /* where the rows turn */
    int east;
    bool wide_corners; /* they keep even two doubles apart; tight ones save room */
} Course;

/* The growing end of the line. */
typedef struct {
    Vector at; /* the centre of the last square, or of the last double */
    Vector heading;
    bool on_double;
} Tip;

static Square square_at(Vector from, Vector heading, int distance, int pips)
{
    return (Square){from.x + heading.x * distance, from.y + heading.y * distance, pips};
}

static void advance(Tip *tip, int distance)
{
    tip->at.x += tip->heading.x * distance;
    tip->at.y += tip->heading.y * distance;
}

/* The line leaves by the side of its last square, or by one end of a double. */
static void turn(Tip *tip, Vector heading)
{
    tip->heading = heading;
    if (tip->on_double)
        advance(tip, HALF);
}

/* The line leaves by the end of its last square, and only then turns. */
static void step_around(Tip *tip, Vector heading)
{
    advance(tip, SQUARE);
    tip->heading = heading;
    advance(tip, -SQUARE);
}

static bool is_double(LaidTile tile)
{
    return tile.left == tile.right;
}

static PlacedTile place(Tip *tip, LaidTile tile)
{
    tip->on_double = is_double(tile);
    if (tip->on_double) {
        advance(tip, SQUARE);
        Vector across = {tip->heading.y, tip->heading.x};
        return (PlacedTile){{square_at(tip->at, across, -HALF, tile.left),
                             square_at(tip->at, across, HALF, tile.right)}};
    }
    advance(tip, TILE);
    return (PlacedTile){{square_at(tip->at, tip->heading, -SQUARE, tile.left),
                         square_at(tip->at, tip->heading, 0, tile.right)}};
}

/* The room that a tile takes, with what must follow it in a straight line: a double, an end. */
static int room_for(const Line *line, int index)
{
    int room = TILE;
    if (index + 1 < line->length && is_double(line->tiles[index + 1])) {
        room += SQUARE;
        index++;
    }
    return index + 1 == line->length ? room + SQUARE : room;
}

/* Rows are joined by one upright tile. A double never starts a turn: it would lie alongside its
 * neighbour instead of across it. */
static LineLayout wind(const Line *line, Course course)
{
    LineLayout grid = {.side = SQUARE, .count = line->length, .ends = {{0, 0, line_left(line)}}};
    Tip tip = {.heading = EAST};
    Vector next_row = WEST;
    for (int i = 0; i < line->length; i++) {
        bool may_turn = i > 0 && !is_double(line->tiles[i]);
        int reach = tip.at.x + tip.heading.x * room_for(line, i);
        if (may_turn && tip.heading.y) {
            if (course.wide_corners && !tip.on_double)
                step_around(&tip, next_row);
            else
                turn(&tip, next_row);
            next_row.x = -next_row.x;
        } else if (may_turn && (tip.heading.x > 0 ? reach > course.east : reach < course.west)) {
            turn(&tip, SOUTH);
        }
        grid.tiles[i] = place(&tip, line->tiles[i]);
    }
    grid.ends[1] = square_at(tip.at, tip.heading, SQUARE, line_right(line));
    return grid;
}

static int square_count(const LineLayout *layout)
{
    return 2 * layout->count + 2;
}

/* In the line's order, from one end to the other. */
static Square *nth_square(LineLayout *layout, int n)
{
    if (n == 0 || n == square_count(layout) - 1)
        return &layout->ends[n > 0];
    return &layout->tiles[(n - 1) / 2].halves[(n - 1) % 2];
}

/* Whether two tiles that are not neighbours in the line touch, and so seem to be. */
static bool is_crowded(LineLayout *layout)
{
    for (int n = 0; n < square_count(layout); n++) {
        const Square *a = nth_square(layout, n);
        int past_neighbour = n + 3 + n % 2;
        for (int m = past_neighbour; m < square_count(layout); m++) {
            const Square *b = nth_square(layout, m);
            if (ABS(a->x - b->x) <= layout->side && ABS(a->y - b->y) <= layout->side)
                return true;
        }
    }
    return false;
}

/* From the grid to pixels: enlarged to fill the table, and centred on it. */
static LineLayout fit_to_table(LineLayout layout, Area table)
{
    Vector least = {0, 0};
    Vector most = {0, 0};
    for (int n = 0; n < square_count(&layout); n++) {
        const Square *square = nth_square(&layout, n);
        least = (Vector){MIN(least.x, square->x), MIN(least.y, square->y)};
        most = (Vector){MAX(most.x, square->x), MAX(most.y, square->y)};
    }
    int across = (table.width - 2 * TABLE_MARGIN) / (most.x - least.x + SQUARE);
    int down = (table.height - 2 * TABLE_MARGIN) / (most.y - least.y + SQUARE);
    int scale = MIN(across, down);
    scale = MIN(scale, LARGEST_SIDE / SQUARE);
    for (int n = 0; n < square_count(&layout); n++) {
        Square *square = nth_square(&layout, n);
        square->x = table.left + square->x * scale + (table.width - (least.x + most.x) * scale) / 2;
        square->y = table.top + square->y * scale + (table.height - (least.y + most.y) * scale) / 2;
    }
    layout.side = SQUARE * scale;
    return layout;
}

static void keep_if_larger(LineLayout *best, const Line *line, Area table, Course course)
{
    LineLayout layout = fit_to_table(wind(line, course), table);
    if (layout.side > best->side && !is_crowded(&layout))
        *best = layout;
}

/* Long rows come first, so the line takes no more turns than it needs. */
LineLayout layout_line(const Line *line, Area table)
{
    LineLayout best = {0};
    if (line->length == 0)
        return best;
    for (int east = LONGEST_ROW; east >= SHORTEST_ROW && best.side < AMPLE_SIDE; east--) {
        for (int west = 0; west >= -TILE; west--) {
            keep_if_larger(&best, line, table, (Course){west, east, true});
            keep_if_larger(&best, line, table, (Course){west, east, false});
        }
    }
    return best;
}

PlacedTile layout_upright(Tile tile, int x, int y, int side)
{
    return (PlacedTile){{{x, y - side / 2, TILE_HIGH[tile]}, {x, y + side / 2, TILE_LOW[tile]}}};
}

HandLayout layout_hand(TileSet hand, TileSet playable, TileSet just_drawn)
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
        layout.tiles[i] = layout_upright(tile, x, y, side);
    }
    return layout;
}

/* The line of play. */
#pragma once

#include "core/tile.h"

typedef struct {
    uint8_t left;
    uint8_t right;
} LaidTile;

/* All zeroes is the empty line. */
typedef struct {
    LaidTile tiles[TILE_COUNT]; /* from left to right */
    int length;
    int oldest; /* where the round's first tile lies */
    int newest; /* where the last one played lies */
    TileSet played;
} Line;

typedef struct {
    Move moves[TILE_COUNT];
    int count;
} MoveList;

/* The open ends of a line that is not empty. */
static inline int line_left(const Line *line)
{
    return line->tiles[0].left;
}

static inline int line_right(const Line *line)
{
    return line->tiles[line->length - 1].right;
}

/* Those of `tiles` that could be put down. Any tile fits an empty line. */
TileSet line_fitting(const Line *line, TileSet tiles);

/* Each way to put down one of `tiles`, the left end's first. A tile that fits two different ends
 * is listed twice. */
MoveList line_moves(const Line *line, TileSet tiles);

bool line_accepts(const Line *line, Move move);

/* Puts down a move that the line accepts; on the right when both ends would do. */
void line_extend(Line *line, Move move);

#include "core/line.h"

#include <string.h>

TileSet line_fitting(const Line *line, TileSet tiles)
{
    if (line->length == 0)
        return tiles;
    return tiles & (SUIT_TILES[line_left(line)] | SUIT_TILES[line_right(line)]);
}

static void add_moves_on(MoveList *list, int end, TileSet tiles)
{
    for (tiles &= SUIT_TILES[end]; tiles;)
        list->moves[list->count++] = move_of(tileset_pop(&tiles), end);
}

MoveList line_moves(const Line *line, TileSet tiles)
{
    MoveList list = {0};
    if (line->length == 0) {
        while (tiles) {
            Tile tile = tileset_pop(&tiles);
            list.moves[list.count++] = move_of(tile, TILE_HIGH[tile]);
        }
        return list;
    }
    add_moves_on(&list, line_left(line), tiles);
    if (line_right(line) != line_left(line))
        add_moves_on(&list, line_right(line), tiles);
    return list;
}

bool line_accepts(const Line *line, Move move)
{
    if (move.touching > MAX_PIPS || move.open > MAX_PIPS)
        return false;
    if (tileset_has(line->played, move_tile(move)))
        return false;
    return line->length == 0 || move.touching == line_left(line) ||
           move.touching == line_right(line);
}

void line_extend(Line *line, Move move)
{
    if (line->length == 0 || move.touching == line_right(line)) {
        line->newest = line->length;
        line->tiles[line->newest] = (LaidTile){move.touching, move.open};
    } else {
        memmove(line->tiles + 1, line->tiles, (size_t)line->length * sizeof *line->tiles);
        line->tiles[0] = (LaidTile){move.open, move.touching};
        line->newest = 0;
        line->oldest++;
    }
    line->length++;
    line->played |= tileset_of(move_tile(move));
}

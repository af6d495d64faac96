#include "bot/web/views/board_json.h"

#include "bot/picture/layout.h"

/* The layout is in a picture's pixels, which a phone shows at about this many to one of a page's.
 */
enum { PICTURE_PIXELS = 3 };

/* For the ring round the newest tile, and the shadows. */
enum { FELT_MARGIN = 6 * PICTURE_PIXELS };

static cJSON *tile_json(int first, int second)
{
    return cJSON_CreateString((char[]){(char)('0' + first), '-', (char)('0' + second), '\0'});
}

cJSON *board_tile(Move move)
{
    return tile_json(move.touching, move.open);
}

cJSON *board_hand(TileSet tiles)
{
    cJSON *array = cJSON_CreateArray();
    while (tiles) {
        Tile tile = tileset_pop(&tiles);
        cJSON_AddItemToArray(array, tile_json(TILE_HIGH[tile], TILE_LOW[tile]));
    }
    return array;
}

static cJSON *placed_json(const PlacedTile *tile, bool is_newest)
{
    const Square *first = &tile->halves[0];
    const Square *second = &tile->halves[1];
    char at[64];
    g_snprintf(at, sizeof at, "[%d,%d,%d,%d]", first->x, first->y, second->x, second->y);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddItemToObject(json, "tile", tile_json(first->pips, second->pips));
    cJSON_AddRawToObject(json, "at", at);
    if (is_newest)
        cJSON_AddTrueToObject(json, "newest");
    return json;
}

static cJSON *end_json(int id, Square end)
{
    cJSON *json = cJSON_CreateObject();
    json_add_integer(json, "id", id);
    json_add_integer(json, "pips", end.pips);
    json_add_integer(json, "x", end.x);
    json_add_integer(json, "y", end.y);
    return json;
}

void board_add(cJSON *object, const Line *line, Felt felt)
{
    Area area = {0, 0, felt.width * PICTURE_PIXELS, felt.height * PICTURE_PIXELS};
    LineLayout layout = layout_line(line, area_inset(area, FELT_MARGIN));
    cJSON *table = cJSON_AddObjectToObject(object, "table");
    json_add_integer(table, "width", area.width);
    json_add_integer(table, "height", area.height);
    json_add_integer(table, "side", layout.side);

    cJSON *tiles = cJSON_AddArrayToObject(object, "line");
    for (int i = 0; i < layout.count; i++)
        cJSON_AddItemToArray(tiles, placed_json(&layout.tiles[i], i == layout.newest));
    cJSON *ends = cJSON_AddArrayToObject(object, "ends");
    for (int i = 0; i < layout.end_count; i++)
        cJSON_AddItemToArray(ends, end_json(ARM_LEFT + i, layout.ends[i]));
    json_add_count_or_null(object, "total", line->kind == LINE_PLAIN ? -1 : line_total(line));
}

int board_end_of(const Line *line, Move move)
{
    return (int)line_arm_for(line, move);
}

#include "bot/text/tiles.h"

/* What a narrow phone shows without wrapping. */
enum { TILES_A_ROW = 5 };

Phrase tile_text(Move move)
{
    return phrase_left_to_right(phrase("[%d|%d]", move.touching, move.open).text);
}

Phrase tile_label(Move move)
{
    return phrase(LEFT_TO_RIGHT_MARK "[%d|%d]" LEFT_TO_RIGHT_MARK, move.touching, move.open);
}

static void append(Phrase *out, const char *text)
{
    g_strlcat(out->text, text, sizeof out->text);
}

static void append_in_rows(Phrase *out, const char *tile, int index, int count, bool touching)
{
    /* The line grows tile by tile. Loose tiles are shared out evenly, so that none is overlooked.
     */
    int rows = (count + TILES_A_ROW - 1) / TILES_A_ROW;
    int width = touching ? TILES_A_ROW : (count + rows - 1) / rows;
    if (index % width == 0)
        append(out, index ? "\n" LEFT_TO_RIGHT_MARK : LEFT_TO_RIGHT_MARK);
    else
        append(out, touching ? "" : " ");
    append(out, tile);
    if ((index + 1) % width == 0 || index + 1 == count)
        append(out, LEFT_TO_RIGHT_MARK);
}

Phrase line_text(const Line *line)
{
    Phrase out = {""};
    for (int i = 0; i < line->length; i++) {
        bool first = i == 0;
        bool last = i == line->length - 1;
        Phrase tile = phrase("[%s%d%s|%s%d%s]", first ? MARK_BOLD : "", line->tiles[i].left,
                             first ? MARK_END : "", last ? MARK_BOLD : "", line->tiles[i].right,
                             last ? MARK_END : "");
        append_in_rows(&out, tile.text, i, line->length, true);
    }
    return out;
}

Phrase moves_text(const MoveList *moves)
{
    Phrase out = {""};
    for (int i = 0; i < moves->count; i++) {
        Move move = moves->moves[i];
        append_in_rows(&out, phrase("[%d|%d]", move.touching, move.open).text, i, moves->count,
                       false);
    }
    return out;
}

Phrase hand_text(TileSet hand)
{
    MoveList tiles = {.count = tileset_count(hand)};
    for (int i = tiles.count - 1; hand; i--) {
        Tile tile = tileset_pop(&hand);
        tiles.moves[i] = move_of(tile, TILE_HIGH[tile]);
    }
    return moves_text(&tiles);
}

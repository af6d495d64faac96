#include "bot/text/tiles.h"

/* What a narrow phone shows without wrapping. */
enum { TILES_A_ROW = 5 };

Phrase tile_text(Move move)
{
    return phrase_left_to_right(
        phrase("[%d|%d]%s", move.touching, move.open, arm_arrow(move.arm)).text);
}

Phrase tile_label(Move move)
{
    return phrase(LEFT_TO_RIGHT_MARK "[%d|%d]" LEFT_TO_RIGHT_MARK, move.touching, move.open);
}

const char *arm_arrow(Arm arm)
{
    static const char *const ARROWS[] = {"", "←", "→", "↑", "↓"};
    return ARROWS[arm];
}

Phrase move_label(const Line *line, Move move)
{
    int points = line_points_for(line, move);
    return phrase(LEFT_TO_RIGHT_MARK "[%d|%d]%s%s" LEFT_TO_RIGHT_MARK, move.touching, move.open,
                  arm_arrow(move.arm), points ? phrase("+%d", points).text : "");
}

Phrase gain_text(int points)
{
    return phrase_left_to_right(phrase("+%d", points).text);
}

Phrase ends_text(const Line *line)
{
    Phrase sum = {""};
    for (Arm arm = ARM_LEFT; arm <= ARM_SOUTH; arm++) {
        End end = line_end(line, arm);
        if (end.kind != END_CLOSED && end.kind != END_BARE)
            sum = phrase("%s%s%d", sum.text, *sum.text ? " + " : "", end.worth);
    }
    return phrase_left_to_right(
        phrase("%s = " MARK_BOLD "%d" MARK_END, sum.text, line_total(line)).text);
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

/* The arm's tiles from the spinner outwards. */
static Branch arm_from_spinner(const Line *line, Arm arm)
{
    if (arm_is_branch(arm))
        return *line_branch(line, arm);
    Branch tiles = {.length = 0};
    int step = arm == ARM_LEFT ? -1 : 1;
    for (int i = line->spinner + step; i >= 0 && i < line->length; i += step) {
        LaidTile tile = line->tiles[i];
        tiles.tiles[tiles.length++] = arm == ARM_LEFT ? (LaidTile){tile.right, tile.left} : tile;
    }
    return tiles;
}

static void append_arm(Phrase *out, const Line *line, Arm arm)
{
    Branch branch = arm_from_spinner(line, arm);
    append(out, phrase("\n" LEFT_TO_RIGHT_MARK "%s ", arm_arrow(arm)).text);
    if (branch.length == 0)
        append(out, phrase(MARK_BOLD "%d" MARK_END, line_end(line, arm).number).text);
    for (int i = 0; i < branch.length; i++) {
        bool last = i == branch.length - 1;
        if (i > 0 && i % TILES_A_ROW == 0)
            append(out, LEFT_TO_RIGHT_MARK "\n" LEFT_TO_RIGHT_MARK "… ");
        append(out, phrase("[%d|%s%d%s]", branch.tiles[i].left, last ? MARK_BOLD : "",
                           branch.tiles[i].right, last ? MARK_END : "")
                        .text);
    }
    append(out, LEFT_TO_RIGHT_MARK);
}

static Phrase cross_text(const Line *line)
{
    LaidTile spinner = line->tiles[line->spinner];
    Phrase out = tile_label(move_from(spinner.left, spinner.right));
    for (Arm arm = ARM_LEFT; arm <= ARM_SOUTH; arm++)
        append_arm(&out, line, arm);
    return out;
}

Phrase line_text(const Line *line)
{
    if (line_has_branches(line))
        return cross_text(line);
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

static Phrase moves_text(const MoveList *moves)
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

Phrase tiles_in_line(TileSet tiles)
{
    Phrase out = {""};
    while (tiles) {
        Tile tile = tileset_pop(&tiles);
        out =
            phrase("[%d|%d]%s%s", TILE_HIGH[tile], TILE_LOW[tile], *out.text ? " " : "", out.text);
    }
    return phrase_left_to_right(out.text);
}

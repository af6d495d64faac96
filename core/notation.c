#include "core/notation.h"

#include "core/text_buffer.h"

#include <string.h>

static const char *const ARM_LETTERS[] = {"", "l", "r", "n", "s"};

static void write_move(TextBuffer *out, Move move)
{
    text_buffer_put(out, (char[]){(char)('0' + move.touching), '-', (char)('0' + move.open), '\0'});
    text_buffer_put(out, ARM_LETTERS[move.arm]);
}

Notation notation_of_move(Move move)
{
    Notation notation;
    TextBuffer out = text_buffer_on(notation.text, sizeof notation.text);
    write_move(&out, move);
    return notation;
}

Notation notation_of_tiles(TileSet tiles)
{
    Notation notation;
    TextBuffer out = text_buffer_on(notation.text, sizeof notation.text);
    while (tiles) {
        Tile tile = tileset_pop(&tiles);
        write_move(&out, move_of(tile, TILE_LOW[tile]));
        if (tiles)
            text_buffer_put(&out, ",");
    }
    return notation;
}

static bool is_pips(char digit)
{
    return digit >= '0' && digit <= '0' + MAX_PIPS;
}

bool notation_read_move(const char **text, Move *move)
{
    const char *at = *text;
    if (!is_pips(at[0]) || at[1] != '-' || !is_pips(at[2]))
        return false;
    *move = move_from(at[0] - '0', at[2] - '0');
    *text += 3;
    return true;
}

Arm notation_read_arm(const char **text)
{
    for (Arm arm = ARM_LEFT; arm <= ARM_SOUTH; arm++) {
        if (notation_skip(text, ARM_LETTERS[arm]))
            return arm;
    }
    return ANY_ARM;
}

bool notation_read_tiles(const char **text, TileSet *tiles)
{
    const char *at = *text;
    TileSet read = 0;
    do {
        Move move;
        if (!notation_read_move(&at, &move) || tileset_has(read, move_tile(move)))
            return false;
        read |= tileset_of(move_tile(move));
    } while (notation_skip(&at, ","));
    *tiles = read;
    *text = at;
    return true;
}

bool notation_skip(const char **text, const char *word)
{
    size_t length = strlen(word);
    if (strncmp(*text, word, length) != 0)
        return false;
    *text += length;
    return true;
}

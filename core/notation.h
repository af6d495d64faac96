/* Tiles as programs write them: "6-3", and lists such as "0-1,6-3". A move that names its arm ends
 * in l, r, n or s.
 * A reader moves `*text` past what it has read, and only when it succeeds. */
#pragma once

#include "core/tile.h"

/* Room for every tile in one list. */
typedef struct {
    char text[TILE_COUNT * sizeof "6-6"];
} Notation;

Notation notation_of_move(Move move);
Notation notation_of_tiles(TileSet tiles);

bool notation_read_move(const char **text, Move *move);

/* The letter after a move, or ANY_ARM if there is none. */
Arm notation_read_arm(const char **text);

/* One tile or more, none of them twice. */
bool notation_read_tiles(const char **text, TileSet *tiles);

/* Reads exactly this word. */
bool notation_skip(const char **text, const char *word);

/* Tiles, and where the picture's own layout puts them, as JSON for the page. */
#pragma once

#include "bot/host/runtime/json.h"
#include "bot/web/query.h"
#include "core/line.h"

/* "6-4", with the touching number first. */
cJSON *board_tile(Move move);

/* An array of tiles, each with its higher number first. */
cJSON *board_hand(TileSet tiles);

/* Adds `table`, `line`, `ends` and `total`. */
void board_add(cJSON *object, const Line *line, Felt felt);

/* The `id` of the end that a move goes on, which is its Arm. The line must accept the move. */
int board_end_of(const Line *line, Move move);

/* What one cell of a sheet can hold. Each takes plain_text(). */
#pragma once

#include "bot/import/notebook.h"

TypedName cell_name(const char *cell);

/* One person, or two partners. Returns how many, which is above 2 if there are more. */
int cell_read_side(const char *cell, const Setting *setting, TypedName names[2]);

/* "104", "104.0" or "104 - 78". Returns how many there are, or -1 for anything else or too many. */
int cell_read_scores(const char *cell, int *scores, int most);

/* Sets the reading's book, unless the cell is empty or only numbers the match. */
bool cell_read_game(Notebook *notebook, const char *cell, Reading *reading);

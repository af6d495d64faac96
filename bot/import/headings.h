/* What each column of a sheet holds, going by its heading in any of the bot's languages. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "core/games.h"

enum { MAX_COLUMNS = 64, NO_COLUMN = -1 };

typedef struct {
    int date;
    int time;
    int game;
    int sides;
    int names[MAX_SIDES][2]; /* with only the first, that one holds the whole side */
    int scores[MAX_SIDES];
    int all_scores; /* as "104-78" */
    int verdict;    /* it names the side that won */
    bool first_side_won;
    bool heads_side[MAX_COLUMNS]; /* with no `sides`: the heading is a side, and below are its
                                     points */
    bool is_read[MAX_COLUMNS];
} Layout;

/* False unless this row of plain_text() strings heads at least two sides. */
bool headings_read(const GPtrArray *row, Layout *layout);

/* The same for a date and at least two names, as in "Date, Amina & Lina, Karim & Omar". */
bool headings_read_names(const GPtrArray *row, Layout *layout);

/* The side, from 0, that a cell such as "2", "B" or "Team 2" means; or NO_SIDE. */
Side headings_side_named(const char *cell);

/* Whether a cell says "Total". */
bool headings_is_total(const char *cell);

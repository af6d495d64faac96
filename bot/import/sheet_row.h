/* One row of a sheet that has a row for each match. */
#pragma once

#include "bot/import/headings.h"
#include "bot/import/notebook.h"

/* The row is an array of plain_text() strings. One that names nobody only gives its date to those
 * below it. */
bool sheet_row_read(Notebook *notebook, const Layout *layout, const GPtrArray *row);

/* The same under headings that are the sides' names. It adds to the cells. */
bool sheet_row_read_points(Notebook *notebook, Layout layout, GPtrArray *cells,
                           const GPtrArray *headings);

/* What `dominobot export` writes, as docs/scores.md describes it. */
#pragma once

#include "bot/import/notebook.h"

/* One line of JSON Lines. */
bool own_export_read_json(Notebook *notebook, char *line);

/* The CSV has a row for each side, so a match is gathered over several. */
typedef struct {
    GPtrArray *headings;
    Phrase match; /* its id */
    int first_line;
    Reading reading;
    int64_t ids[MAX_LINE_NAMES];
} OwnCsv;

/* Rows and headings are arrays of strings. */
bool own_export_has_headings(const GPtrArray *row);
bool own_export_read_row(Notebook *notebook, OwnCsv *csv, const GPtrArray *row);

/* Adds the match that has been gathered, if there is one. */
bool own_export_finish_match(Notebook *notebook, OwnCsv *csv);

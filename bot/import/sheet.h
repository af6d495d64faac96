/* A spreadsheet saved as text: a row of headings, and under it the matches. */
#pragma once

#include "bot/import/notebook.h"

/* Its lines end in a newline alone. False, with nothing read, if it has no such headings. */
bool sheet_read(Notebook *notebook, const char *text);

/* A notebook with a match on each line. */
#pragma once

#include "bot/import/notebook.h"

/* Gives each line that is not blank to `read`, until there is a fault. It cuts up the text. */
void lines_read_each(Notebook *notebook, char *text, bool (*read)(Notebook *notebook, char *line));

/* A match as it would be typed after /pad, or a date alone for the lines below it. */
bool lines_read_typed(Notebook *notebook, char *line);

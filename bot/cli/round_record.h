/* A round for programs to read, with every hand shown: only for matches without people. */
#pragma once

#include <glib.h>

#include "core/match.h"

/* Appends a finished round as one line of JSON. `match` has the score after it. */
void round_record_json(GString *text, const Round *round, const Match *match);

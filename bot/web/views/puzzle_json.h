/* A puzzle as a table's view, played out against the best defence. Nothing of that is stored: each
 * request names all her moves so far. */
#pragma once

#include "bot/web/visit.h"

/* NULL if there is no such puzzle, or she may not make those moves. */
cJSON *puzzle_json(Visit *visit);

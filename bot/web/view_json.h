/* A table as one person may see it, as JSON for the page. */
#pragma once

#include "bot/web/reactions.h"
#include "bot/web/visit.h"

/* Its `version` is a digest of all the rest, so it differs only with what this person can see.
 * The caller frees it. */
cJSON *view_json(Visit *visit, const Reactions *reactions);

/* A move's id names the move itself, not its place in a list. */
int view_move_id(Move move);

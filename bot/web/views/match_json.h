/* One match round by round, as JSON for the page. */
#pragma once

#include "bot/web/visit.h"
#include "storage/book/entry.h"

/* That of the visit's table, and one that was played in person. Each is NULL if there is none. The
 * caller frees it. */
cJSON *match_json_of_table(Visit *visit);
cJSON *match_json_of_entry(Visit *visit);

/* Adds `sides` and `winner`. */
void match_json_add_sides(cJSON *object, const Canvas *canvas, const Entry *entry);

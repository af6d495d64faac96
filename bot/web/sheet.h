/* The chat's own screens, as JSON for the page. Each function takes what has been rendered on the
 * visit's screen, and leaves that blank. The caller frees the result. */
#pragma once

#include "bot/web/visit.h"

/* Its lines, and its rows of buttons. `page` has VERB_NONE unless it is a menu's. */
cJSON *sheet_json(Visit *visit, Action page);

/* Adds an array of its lines, and one of its buttons, under those names that are not NULL. */
void sheet_add(cJSON *object, const char *lines, const char *buttons, Visit *visit);

/* Adds its text as one string. */
void sheet_add_text(cJSON *object, const char *name, Visit *visit);

/* Whether the page has such a button for this person. The rest are for the chat alone. */
bool sheet_offers(const Visit *visit, Verb verb);

/* The chat's own words and buttons, as JSON for the page. Each function takes what has been
 * rendered on the visit's screen, and leaves that blank. */
#pragma once

#include "bot/web/visit.h"

/* The page changes no setting of a group, except to give it a time zone for the first time. */
bool sheet_may_send(const Canvas *canvas, Action action);

/* Its lines, and its rows of buttons. `page` has VERB_NONE unless it is a menu's. The caller frees
 * it. */
cJSON *sheet_json(Visit *visit, Action page);

/* Adds an array of its lines, and one of its buttons, under those names that are not NULL. A button
 * that the page cannot follow, or that the visitor would be refused, is left out. */
void sheet_add(cJSON *object, const char *lines, const char *buttons, Visit *visit);

/* The same, with the buttons in their rows. */
void sheet_add_rows(cJSON *object, const char *name, Visit *visit);

/* Adds all its words as one text. */
void sheet_add_text(cJSON *object, const char *name, Visit *visit);

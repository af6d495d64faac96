/* The words and buttons around the tiles, from the same parts as the chat's table. */
#pragma once

#include "bot/web/visit.h"

/* Adds `status`, `notes`, `buttons`, `watching`, `lobby` and `ending` to a view. */
void controls_add(cJSON *view, Visit *visit);

/* The chat's More and This match, as one sheet. */
cJSON *controls_menu_json(Visit *visit);

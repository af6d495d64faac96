/* The words and buttons around the tiles, from the same parts as the chat's table. */
#pragma once

#include "bot/web/visit.h"

/* Adds `status`, `notes`, `buttons`, `menu`, `sheet` and `next` to a view. */
void controls_add(cJSON *view, Visit *visit);

/* A person's tables and groups, as JSON for the page. */
#pragma once

#include "bot/web/visit.h"

/* The caller frees it. */
cJSON *home_json(Visit *visit);

/* Adds `waiting`: the tables where it is their turn, other than the one in view. */
void home_add_waiting(cJSON *view, Visit *visit);

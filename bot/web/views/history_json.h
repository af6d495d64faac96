/* A book's past matches, as JSON for the page. */
#pragma once

#include "bot/web/visit.h"

/* The caller frees it. */
cJSON *history_json(Visit *visit);

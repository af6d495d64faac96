/* A tournament's standings and schedule, as JSON for the page. */
#pragma once

#include "bot/web/visit.h"

/* NULL unless it is this chat's. The caller frees it. */
cJSON *tournament_json(Visit *visit);

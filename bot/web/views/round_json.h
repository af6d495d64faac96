/* A round that is over, with its result and every step of its replay, as JSON for the page. */
#pragma once

#include "bot/web/visit.h"

/* NULL unless it is over. The caller frees it. */
cJSON *round_json(Visit *visit);

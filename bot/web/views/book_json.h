/* A chat's book for one game and period, as JSON for the page. */
#pragma once

#include "bot/web/visit.h"

/* The caller frees it. */
cJSON *book_json(Visit *visit);

/* A round that is over, with its result and every step of its replay, as JSON for the page. */
#pragma once

#include "bot/web/visit.h"

Served round_json(Visit *visit);

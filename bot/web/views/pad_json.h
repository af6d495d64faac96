/* A score pad, as JSON for the page. */
#pragma once

#include "bot/web/visit.h"
#include "storage/book/pads.h"

/* NULL unless it is this chat's, and open or won. The caller frees it. */
cJSON *pad_json(Visit *visit);

/* Adds `sides`, each with its name and score. */
void pad_json_add_sides(cJSON *object, const Canvas *canvas, const Pad *pad);

/* Adds `rounds`, each with its words and the totals after it. */
void pad_json_add_rounds(cJSON *object, Visit *visit, const Pad *pad);

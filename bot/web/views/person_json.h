/* One person's page of a book, and the ladder over time, as JSON for the page. */
#pragma once

#include "bot/web/visit.h"
#include "storage/book/history.h"

/* NULL unless the book knows them. The caller frees it. */
cJSON *person_json(Visit *visit);

/* Appends their `name`, `won`, `lost`, those two as a `tally`, and the address of their page. */
cJSON *person_json_append(cJSON *array, const Canvas *canvas, PersonId person, int won, int lost);

/* Adds `ladder`, unless there is none to show. `told` is the one whose line stands out. */
void person_json_add_ladder(cJSON *object, const Canvas *canvas, TimeSpan span, PersonId told);

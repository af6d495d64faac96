/* Words as JSON for the page. */
#pragma once

#include "bot/host/runtime/json.h"
#include "bot/text/phrase.h"

/* A string; or if it names tiles, an array of strings and of objects that are those tiles. The
 * caller frees it. */
cJSON *text_json(const char *text);
void text_add(cJSON *object, const char *name, const char *text);

/* Always a string: for a name, or a label that has no tile. */
void text_add_plain(cJSON *object, const char *name, Phrase words);

/* A new object at the end of the array. */
cJSON *json_append(cJSON *array);

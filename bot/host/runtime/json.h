/* Typed helpers over cJSON, around its traps. A missing object reads as an empty one. */
#pragma once

#include <cJSON.h>
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

/* Like cJSON's parser, except that half a surrogate pair, which would fail the whole text, and
 * NUL, which would cut a string, become U+FFFD. NULL if it is not JSON. */
cJSON *json_parse(const char *text, size_t length);

const cJSON *json_member(const cJSON *object, const char *name);

/* 0 unless it is a whole number that a double holds exactly. */
int64_t json_integer(const cJSON *object, const char *name);

/* "" unless it is a string. */
const char *json_string(const cJSON *object, const char *name);

bool json_flag(const cJSON *object, const char *name);

/* In plain digits, where cJSON would print a large number with an exponent. */
void json_add_integer(cJSON *object, const char *name, int64_t value);

/* Null for a negative count, such as NO_SEAT, and for a NULL string. */
void json_add_count_or_null(cJSON *object, const char *name, int count);
void json_add_string_or_null(cJSON *object, const char *name, const char *text);

#include "bot/host/runtime/json.h"

#include <inttypes.h>
#include <string.h>

enum { ESCAPE_LENGTH = sizeof "\\u0000" - 1, NO_ESCAPE = -1 };

/* The UTF-16 unit that a \u escape stands for. */
static int escaped_unit(const char *at, const char *end)
{
    if (end - at < ESCAPE_LENGTH || at[0] != '\\' || at[1] != 'u')
        return NO_ESCAPE;
    int unit = 0;
    for (int i = 2; i < ESCAPE_LENGTH; i++) {
        if (!g_ascii_isxdigit(at[i]))
            return NO_ESCAPE;
        unit = unit * 16 + g_ascii_xdigit_value(at[i]);
    }
    return unit;
}

static bool is_high_surrogate(int unit)
{
    return unit >= 0xd800 && unit < 0xdc00;
}

static bool is_low_surrogate(int unit)
{
    return unit >= 0xdc00 && unit < 0xe000;
}

cJSON *json_parse(const char *text, size_t length)
{
    static const char REPLACEMENT[] = {'f', 'f', 'f', 'd'};
    g_autofree char *copy = g_memdup2(text, length);
    for (size_t i = 0; i < length; i++) {
        if (copy[i] != '\\')
            continue;
        int unit = escaped_unit(copy + i, copy + length);
        if (is_high_surrogate(unit) &&
            is_low_surrogate(escaped_unit(copy + i + ESCAPE_LENGTH, copy + length)))
            i += ESCAPE_LENGTH;
        else if (unit == 0 || is_high_surrogate(unit) || is_low_surrogate(unit))
            memcpy(copy + i + 2, REPLACEMENT, sizeof REPLACEMENT);
        i++;
    }
    return cJSON_ParseWithLength(copy, length);
}

const cJSON *json_member(const cJSON *object, const char *name)
{
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, name) : NULL;
}

int64_t json_integer(const cJSON *object, const char *name)
{
    const double limit = 0x1p53;
    const cJSON *item = json_member(object, name);
    if (!item || !cJSON_IsNumber(item) ||
        !(item->valuedouble > -limit && item->valuedouble < limit))
        return 0;
    int64_t value = (int64_t)item->valuedouble;
    return (double)value == item->valuedouble ? value : 0;
}

const char *json_string(const cJSON *object, const char *name)
{
    const char *text = cJSON_GetStringValue(json_member(object, name));
    return text ? text : "";
}

bool json_flag(const cJSON *object, const char *name)
{
    return cJSON_IsTrue(json_member(object, name));
}

void json_add_integer(cJSON *object, const char *name, int64_t value)
{
    char digits[sizeof "-9223372036854775808"];
    g_snprintf(digits, sizeof digits, "%" PRId64, value);
    cJSON_AddRawToObject(object, name, digits);
}

void json_add_count_or_null(cJSON *object, const char *name, int count)
{
    if (count < 0)
        cJSON_AddNullToObject(object, name);
    else
        json_add_integer(object, name, count);
}

void json_add_string_or_null(cJSON *object, const char *name, const char *text)
{
    cJSON_AddItemToObject(object, name, text ? cJSON_CreateString(text) : cJSON_CreateNull());
}

#include "bot/web/views/text_json.h"

#include <string.h>

#include "bot/text/tiles.h"

enum { TILE_LENGTH = sizeof "[6|6]" - 1 };

/* As tile_text() writes one, and nothing else can. */
static const char *find_tile(const char *text)
{
    for (; (text = strchr(text, '[')); text++) {
        if (g_ascii_isdigit(text[1]) && text[2] == '|' && g_ascii_isdigit(text[3]) &&
            text[4] == ']')
            return text;
    }
    return NULL;
}

/* Returns what follows it, and the arrow that names its arm in the chat. */
static const char *add_tile(cJSON *parts, const char *at)
{
    cJSON *tile = json_append(parts);
    const char *rest = at + TILE_LENGTH;
    cJSON_AddStringToObject(tile, "tile", (char[]){at[1], '-', at[3], '\0'});
    for (Arm arm = ARM_LEFT; arm <= ARM_SOUTH; arm++) {
        if (g_str_has_prefix(rest, arm_arrow(arm))) {
            json_add_integer(tile, "end", arm);
            return rest + strlen(arm_arrow(arm));
        }
    }
    return rest;
}

cJSON *text_json(const char *text)
{
    Phrase plain = phrase_plain(text);
    const char *rest = plain.text;
    if (!find_tile(rest))
        return cJSON_CreateString(rest);
    cJSON *parts = cJSON_CreateArray();
    for (const char *tile; (tile = find_tile(rest)); rest = add_tile(parts, tile))
        cJSON_AddItemToArray(parts,
                             cJSON_CreateString(phrase("%.*s", (int)(tile - rest), rest).text));
    cJSON_AddItemToArray(parts, cJSON_CreateString(rest));
    return parts;
}

void text_add(cJSON *object, const char *name, const char *text)
{
    cJSON_AddItemToObject(object, name, text_json(text));
}

void text_add_plain(cJSON *object, const char *name, Phrase words)
{
    cJSON_AddStringToObject(object, name, phrase_plain(words.text).text);
}

cJSON *json_append(cJSON *array)
{
    cJSON *element = cJSON_CreateObject();
    cJSON_AddItemToArray(array, element);
    return element;
}

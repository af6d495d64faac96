#include "bot/web/sheet.h"

#include <string.h>

#include "bot/match/chairs.h"

bool sheet_offers(const Visit *visit, Verb verb)
{
    const Canvas *canvas = &visit->canvas;
    bool played = chairs_owned_by(canvas->game.chairs, canvas->viewer.id) != NO_SEAT;
    /* For anyone else, these two would open a table that the page cannot follow. */
    return verb_has(verb, ON_WEB) && (played || (verb != VERB_REMATCH && verb != VERB_MIX));
}

static cJSON *lines_json(const Screen *screen)
{
    cJSON *array = cJSON_CreateArray();
    g_auto(GStrv) lines = g_strsplit(screen->text->str, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (!**line && !line[1])
            break;
        cJSON *json = cJSON_CreateObject();
        cJSON_AddItemToArray(array, json);
        cJSON_AddStringToObject(json, "text", phrase_plain(*line).text);
        size_t direction = g_str_has_prefix(*line, LEFT_TO_RIGHT_MARK) ||
                                   g_str_has_prefix(*line, RIGHT_TO_LEFT_MARK)
                               ? strlen(LEFT_TO_RIGHT_MARK)
                               : 0;
        if ((*line)[direction] == *MARK_BOLD && g_str_has_suffix(*line, MARK_END))
            cJSON_AddTrueToObject(json, "strong");
    }
    return array;
}

static cJSON *button_json(const Button *button)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "label", button->label);
    cJSON_AddStringToObject(json, "action", button->action.text);
    if (button->stands_out)
        cJSON_AddTrueToObject(json, "primary");
    return json;
}

/* An array of buttons, or with `in_rows` of arrays of them. */
static cJSON *buttons_json(const Visit *visit, bool in_rows)
{
    const GArray *buttons = visit->screen.buttons;
    cJSON *array = cJSON_CreateArray();
    cJSON *row = NULL;
    for (guint i = 0; i < buttons->len; i++) {
        const Button *button = &g_array_index(buttons, Button, i);
        if (button->starts_row)
            row = NULL;
        if (!sheet_offers(visit, action_read(button->action.text).verb))
            continue;
        if (in_rows && !row)
            cJSON_AddItemToArray(array, row = cJSON_CreateArray());
        cJSON_AddItemToArray(in_rows ? row : array, button_json(button));
    }
    return array;
}

cJSON *sheet_json(Visit *visit, Action page)
{
    cJSON *json = cJSON_CreateObject();
    json_add_string_or_null(json, "page", page.verb == VERB_NONE ? NULL : action_spell(page).text);
    cJSON_AddItemToObject(json, "rows", buttons_json(visit, true));
    if (visit->screen.is_pending)
        cJSON_AddTrueToObject(json, "pending");
    sheet_add(json, "lines", NULL, visit);
    return json;
}

void sheet_add(cJSON *object, const char *lines, const char *buttons, Visit *visit)
{
    if (lines)
        cJSON_AddItemToObject(object, lines, lines_json(&visit->screen));
    if (buttons)
        cJSON_AddItemToObject(object, buttons, buttons_json(visit, false));
    visit_wipe(visit);
}

void sheet_add_text(cJSON *object, const char *name, Visit *visit)
{
    cJSON_AddStringToObject(object, name, phrase_plain(visit->screen.text->str).text);
    visit_wipe(visit);
}

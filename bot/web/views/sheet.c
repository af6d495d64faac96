#include "bot/web/views/sheet.h"

#include <string.h>

#include "bot/chat/routes.h"
#include "bot/match/chairs.h"
#include "bot/web/views/address.h"
#include "bot/web/views/text_json.h"

static cJSON *lines_json(const Screen *screen)
{
    cJSON *array = cJSON_CreateArray();
    g_auto(GStrv) lines = g_strsplit(screen->text->str, "\n", -1);
    for (char **line = lines; *line && (**line || line[1]); line++) {
        cJSON *json = json_append(array);
        text_add(json, "text", *line);
        size_t direction = g_str_has_prefix(*line, LEFT_TO_RIGHT_MARK) ||
                                   g_str_has_prefix(*line, RIGHT_TO_LEFT_MARK)
                               ? strlen(LEFT_TO_RIGHT_MARK)
                               : 0;
        if ((*line)[direction] == *MARK_BOLD && g_str_has_suffix(*line, MARK_END))
            cJSON_AddTrueToObject(json, "strong");
    }
    return array;
}

bool sheet_may_send(const Canvas *canvas, Action action)
{
    bool is_first_zone = action.verb == VERB_ZONE && !*canvas->chat.quiet.zone;
    return verb_has(action.verb, ON_WEB) && (action.scope == SCOPE_ME || is_first_zone);
}

static bool is_open_to(const Canvas *canvas, Action action)
{
    const GameView *game = &canvas->game;
    Standpoint standpoint = {&canvas->chat, false, game->id, game->stage,
                             chairs_played_by(game->chairs, canvas->viewer.id)};
    return sheet_may_send(canvas, action) &&
           route_check(canvas->bot, action.verb, standpoint) == ROUTE_OPEN;
}

/* NULL if it is left out. */
static cJSON *button_json(const Canvas *canvas, const Button *button)
{
    Action action = action_read(button->action.text);
    Phrase place = address_of(canvas, action);
    if (!*place.text && !is_open_to(canvas, action))
        return NULL;
    cJSON *json = cJSON_CreateObject();
    text_add(json, "label", button->label);
    cJSON_AddStringToObject(json, "verb", action_spell(ACTION(action.verb)).text);
    cJSON_AddStringToObject(json, *place.text ? "go" : "action",
                            *place.text ? place.text : button->action.text);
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
        cJSON *json = button_json(&visit->canvas, button);
        if (button->starts_row)
            row = NULL;
        if (json && in_rows && !row)
            cJSON_AddItemToArray(array, row = cJSON_CreateArray());
        if (json)
            cJSON_AddItemToArray(in_rows ? row : array, json);
    }
    return array;
}

cJSON *sheet_json(Visit *visit, Action page)
{
    cJSON *json = cJSON_CreateObject();
    json_add_string_or_null(json, "page", page.verb == VERB_NONE ? NULL : action_spell(page).text);
    if (visit->screen.is_pending)
        cJSON_AddTrueToObject(json, "pending");
    cJSON_AddItemToObject(json, "lines", lines_json(&visit->screen));
    sheet_add_rows(json, "rows", visit);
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

void sheet_add_rows(cJSON *object, const char *name, Visit *visit)
{
    cJSON_AddItemToObject(object, name, buttons_json(visit, true));
    visit_wipe(visit);
}

void sheet_add_text(cJSON *object, const char *name, Visit *visit)
{
    text_add(object, name, visit->screen.text->str);
    visit_wipe(visit);
}

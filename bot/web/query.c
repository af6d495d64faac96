#include "bot/web/query.h"

#include <string.h>

#include "bot/host/runtime/json.h"

enum { SMALLEST_FELT = 100, LARGEST_FELT = 2000 };

static const Felt USUAL_FELT = {340, 280};

/* -1 unless it is digits alone, and at most `most`. */
static int64_t number_of(const char *text, int64_t most)
{
    guint64 number;
    return text && g_ascii_string_to_unsigned(text, 10, 0, (guint64)most, &number, NULL)
               ? (int64_t)number
               : -1;
}

/* `steps` follow the prefix. */
static bool read_path(char **steps, Query *query)
{
    guint count = g_strv_length(steps);
    query->key = number_of(steps[0], G_MAXINT64);
    if (query->key <= 0)
        return false;
    if (count == 1) {
        query->kind = QUERY_VIEW;
    } else if (count == 2 && g_str_equal(steps[1], "moves")) {
        query->kind = QUERY_MOVE;
    } else if (count == 2 && g_str_equal(steps[1], "actions")) {
        query->kind = QUERY_ACTION;
    } else if (count == 2 && g_str_equal(steps[1], "reactions")) {
        query->kind = QUERY_REACTION;
    } else if (count == 3 && g_str_equal(steps[1], "rounds")) {
        query->kind = QUERY_ROUND;
        query->round = (int)number_of(steps[2], MAX_ACTION_ARG);
        return query->round > 0;
    } else {
        return false;
    }
    return true;
}

static bool read_length(GHashTable *parameters, const char *name, int *length)
{
    const char *text = g_hash_table_lookup(parameters, name);
    int64_t number = number_of(text, G_MAXINT);
    if (number >= 0)
        *length = (int)CLAMP(number, SMALLEST_FELT, LARGEST_FELT);
    return !text || number >= 0;
}

static bool read_parameters(const char *text, Query *query)
{
    g_autoptr(GHashTable) parameters = g_uri_parse_params(text, -1, "&", G_URI_PARAMS_NONE, NULL);
    if (!parameters)
        return false;
    const char *after = g_hash_table_lookup(parameters, "after");
    query->waits = after != NULL;
    g_strlcpy(query->after, after ? after : "", sizeof query->after);
    const char *away = g_hash_table_lookup(parameters, "away");
    if (away)
        query->attention = g_str_equal(away, "1") ? ATTENTION_LOST : ATTENTION_ELSEWHERE;
    return read_length(parameters, "width", &query->felt.width) &&
           read_length(parameters, "height", &query->felt.height);
}

static bool read_count(const cJSON *body, const char *name, int *count)
{
    const cJSON *member = json_member(body, name);
    int64_t number = json_integer(body, name);
    *count = (int)CLAMP(number, 0, G_MAXINT);
    return cJSON_IsNumber(member) && member->valuedouble == *count;
}

static bool read_body(const HttpRequest *request, Query *query)
{
    g_autoptr(cJSON) body = json_parse(request->body, request->body_length);
    if (query->kind == QUERY_MOVE)
        return read_count(body, "position", &query->position) &&
               read_count(body, "move", &query->move);
    if (query->kind == QUERY_REACTION)
        return g_strlcpy(query->reaction, json_string(body, "reaction"), sizeof query->reaction);
    query->action = action_read(json_string(body, "action"));
    query->from = action_read(json_string(body, "from"));
    return query->action.verb != VERB_NONE;
}

HttpStatus query_read(const HttpRequest *request, Query *query)
{
    *query = (Query){.felt = USUAL_FELT};
    if (!g_str_has_prefix(request->target, QUERY_PREFIX))
        return HTTP_NOT_FOUND;
    const char *rest = request->target + strlen(QUERY_PREFIX);
    size_t length = strcspn(rest, "?");
    g_autofree char *path = g_strndup(rest, length);
    g_auto(GStrv) steps = g_strsplit(path, "/", -1);
    if (!read_path(steps, query))
        return HTTP_NOT_FOUND;

    bool only_reads = query->kind == QUERY_VIEW || query->kind == QUERY_ROUND;
    if (!g_str_equal(request->method, only_reads ? "GET" : "POST"))
        return HTTP_WRONG_METHOD;
    bool is_sound = read_parameters(rest[length] ? rest + length + 1 : "", query) &&
                    (only_reads || read_body(request, query));
    return is_sound ? HTTP_OK : HTTP_MALFORMED;
}

#include "bot/web/query.h"

#include <string.h>

#include "bot/host/runtime/json.h"
#include "core/book.h"
#include "core/notation.h"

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

/* A # stands for a number. */
static const struct {
    const char *path;
    Subject subject;
    QueryKind kind;
} ROUTES[] = {
    {"me", SUBJECT_ME, QUERY_HOME},
    {"tables/#", SUBJECT_TABLE, QUERY_VIEW},
    {"tables/#/menu", SUBJECT_TABLE, QUERY_MENU},
    {"tables/#/score", SUBJECT_TABLE, QUERY_SCORE},
    {"tables/#/rounds/#", SUBJECT_TABLE, QUERY_ROUND},
    {"tables/#/moves", SUBJECT_TABLE, QUERY_MOVE},
    {"tables/#/actions", SUBJECT_TABLE, QUERY_ACTION},
    {"tables/#/reactions", SUBJECT_TABLE, QUERY_REACTION},
    {"chats/#/book", SUBJECT_CHAT, QUERY_BOOK},
    {"chats/#/history", SUBJECT_CHAT, QUERY_HISTORY},
    {"chats/#/people/#", SUBJECT_CHAT, QUERY_PERSON},
    {"chats/#/matches/#", SUBJECT_CHAT, QUERY_MATCH},
    {"chats/#/pads/#", SUBJECT_CHAT, QUERY_PAD},
    {"chats/#/tournaments/#", SUBJECT_CHAT, QUERY_TOURNAMENT},
    {"chats/#/puzzle", SUBJECT_CHAT, QUERY_PUZZLE},
    {"chats/#/actions", SUBJECT_CHAT, QUERY_ACTION},
};

/* False unless the whole path fits. It gives the numbers in their order. */
static bool fits(const char *pattern, const char *path, int64_t numbers[2])
{
    for (int count = 0; *pattern; pattern++) {
        size_t length = *pattern == '#' ? strcspn(path, "/") : 1;
        g_autofree char *step = *pattern == '#' ? g_strndup(path, length) : NULL;
        if (step ? (numbers[count++] = number_of(step, G_MAXINT64)) < 0 : *path != *pattern)
            return false;
        path += length;
    }
    return !*path;
}

static bool read_path(const char *path, Query *query)
{
    for (size_t i = 0; i < G_N_ELEMENTS(ROUTES); i++) {
        int64_t numbers[2] = {0, 1};
        if (!fits(ROUTES[i].path, path, numbers))
            continue;
        query->subject = ROUTES[i].subject;
        query->kind = ROUTES[i].kind;
        query->key = numbers[0];
        query->number = (int)MIN(numbers[1], MAX_ACTION_ARG);
        return (query->key > 0 || query->subject != SUBJECT_TABLE) && query->number == numbers[1] &&
               query->number > 0;
    }
    return false;
}

/* One that is not given stays as it is. */
static bool read_number(GHashTable *parameters, const char *name, int *value)
{
    const char *text = g_hash_table_lookup(parameters, name);
    int64_t number = number_of(text, MAX_ACTION_ARG);
    if (number >= 0)
        *value = (int)number;
    return !text || number >= 0;
}

static bool read_length(GHashTable *parameters, const char *name, int *length)
{
    bool is_sound = read_number(parameters, name, length);
    *length = CLAMP(*length, SMALLEST_FELT, LARGEST_FELT);
    return is_sound;
}

static bool read_filter(GHashTable *parameters, Action *filter)
{
    return read_number(parameters, "game", &filter->book) &&
           read_number(parameters, "month", &filter->month) &&
           read_number(parameters, "season", &filter->season) &&
           read_number(parameters, "person", &filter->member) &&
           read_number(parameters, "page", &filter->slice) &&
           read_number(parameters, "date", &filter->date) &&
           read_number(parameters, "match", &filter->game) &&
           read_number(parameters, "round", &filter->round);
}

/* Such as "6-2,4-1". */
static bool read_moves(const char *text, MoveList *moves)
{
    while (text && *text) {
        if (moves->count == HAND_SIZE || (moves->count && !notation_skip(&text, ",")) ||
            !notation_read_move(&text, &moves->moves[moves->count++]))
            return false;
    }
    return true;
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
    const char *zone = g_hash_table_lookup(parameters, "zone");
    g_strlcpy(query->zone, zone ? zone : "", sizeof query->zone);
    return read_filter(parameters, &query->filter) &&
           read_moves(g_hash_table_lookup(parameters, "played"), &query->played) &&
           read_length(parameters, "width", &query->felt.width) &&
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
    return query->action.verb != VERB_NONE &&
           (!json_member(body, "points") || (read_count(body, "points", &query->action.points) &&
                                             query->action.points <= MAX_ACTION_ARG));
}

HttpStatus query_read(const HttpRequest *request, Query *query)
{
    *query = (Query){.felt = USUAL_FELT, .filter.book = BOOK_COUNT};
    if (!g_str_has_prefix(request->target, QUERY_PREFIX))
        return HTTP_NOT_FOUND;
    const char *rest = request->target + strlen(QUERY_PREFIX);
    size_t length = strcspn(rest, "?");
    g_autofree char *path = g_strndup(rest, length);
    if (!read_path(path, query))
        return HTTP_NOT_FOUND;

    bool only_reads = query->kind < QUERY_MOVE;
    if (!g_str_equal(request->method, only_reads ? "GET" : "POST"))
        return HTTP_WRONG_METHOD;
    bool is_sound = read_parameters(rest[length] ? rest + length + 1 : "", query) &&
                    (only_reads || read_body(request, query));
    return is_sound ? HTTP_OK : HTTP_MALFORMED;
}

/* Any request from a page, as "METHOD TARGET", a newline and the body. */
#include <string.h>

#include "bot/web/query.h"
#include "core/games.h"
#include "tests/fuzz/fuzz.h"

static void assert_sound(const Query *query, const char *method)
{
    bool only_reads = query->kind < QUERY_MOVE;
    g_assert(g_str_equal(method, only_reads ? "GET" : "POST"));
    g_assert(query->key >= (query->subject == SUBJECT_TABLE) && query->position >= 0 &&
             query->move >= 0);
    g_assert(query->felt.width >= 100 && query->felt.width <= 2000);
    g_assert(query->felt.height >= 100 && query->felt.height <= 2000);
    g_assert(strlen(query->after) < VERSION_SIZE && strlen(query->reaction) < REACTION_NAME_SIZE);
    g_assert(query->number > 0 && query->played.count <= HAND_SIZE &&
             strlen(query->zone) < ZONE_SIZE);
    g_assert(query->filter.book >= 0 && query->filter.month >= 0 && query->filter.season >= 0);
    g_assert(query->filter.member >= 0 && query->filter.slice >= 0 && query->action.points >= 0);
    g_assert((query->kind == QUERY_ACTION) == (query->action.verb != VERB_NONE));
    g_assert(query->action.verb < VERB_COUNT && query->from.verb < VERB_COUNT);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;
    const char *newline = memchr(text, '\n', size);
    const char *body = newline ? newline + 1 : text + size;
    g_autofree char *method = g_strndup(text, newline ? (size_t)(newline - text) : size);
    char *space = strchr(method, ' ');
    if (!space)
        return 0;
    *space = '\0';
    Query query;
    if (query_read(&(HttpRequest){method, space + 1, body, (size_t)(text + size - body)}, &query) ==
        HTTP_OK)
        assert_sound(&query, method);
    return 0;
}

#include "bot/import/cells.h"

#include <string.h>

#include "bot/grammar/vocabulary.h"
#include "bot/text/name_key.h"
#include "core/book.h"

TypedName cell_name(const char *cell)
{
    TypedName name = {.kind = NAME_NEW};
    phrase_copy(name.text, name_tidy(cell).text, sizeof name.text);
    return name;
}

static Phrase between(const char *start, const char *end)
{
    return phrase("%.*s", (int)(end - start), start);
}

static bool is_known(const Setting *setting, const char *name)
{
    return setting->knows(setting->people, name_key(name).text);
}

/* A hyphen within a name is no link, and nor is the و with which a known name begins. */
static bool is_link(const Setting *setting, const Token *token)
{
    if (token->kind == TOKEN_SIGN)
        return strchr("&+,/", token->value) || (token->value == '-' && !token->is_attached);
    if (token->kind == TOKEN_PREFIX)
        return !token->is_attached && !is_known(setting, token->start);
    return token->kind == TOKEN_WORD && !token->is_attached && *token->end == ' ' &&
           vocabulary_means(name_key(between(token->start, token->end).text).text, PIECE_AND);
}

/* Two whom the family knows need no link between them. */
static const Token *find_second_known(const char *cell, const GArray *tokens,
                                      const Setting *setting)
{
    for (guint i = 1; i < tokens->len; i++) {
        const Token *token = &g_array_index(tokens, Token, i);
        if (is_known(setting, token->start) && is_known(setting, between(cell, token->start).text))
            return token;
    }
    return NULL;
}

int cell_read_side(const char *cell, const Setting *setting, TypedName names[2])
{
    names[0] = cell_name(cell);
    if (is_known(setting, cell))
        return 1;
    g_autoptr(GArray) tokens = tokens_of(cell);
    const Token *link = NULL;
    int links = 0;
    for (guint i = 1; i + 1 < tokens->len; i++) {
        const Token *token = &g_array_index(tokens, Token, i);
        if ((!link || token != link + 1) && is_link(setting, token) && !links++)
            link = token;
    }
    const Token *second = link ? link : find_second_known(cell, tokens, setting);
    if (!second)
        return 1;
    names[0] = cell_name(between(cell, second->start).text);
    names[1] = cell_name(link ? link->end : second->start);
    return MAX(links, 1) + 1;
}

static void *compile_scores(void *unused G_GNUC_UNUSED)
{
#define SCORE "(\\d{1,4})(?:[.,]0+)?"
#define NEXT "(?: *(?:[-:/x]|to|à|a) *" SCORE ")?"
    return g_regex_new("^" SCORE NEXT NEXT NEXT "(?: *(?:pts?|points?|puntos))?$", G_REGEX_CASELESS,
                       0, NULL);
}

int cell_read_scores(const char *cell, int *scores, int most)
{
    static GOnce once = G_ONCE_INIT;
    g_autoptr(GMatchInfo) match = NULL;
    int count = g_regex_match(g_once(&once, compile_scores, NULL), cell, 0, &match)
                    ? g_match_info_get_match_count(match) - 1
                    : -1;
    for (int i = 0; i < count && count <= most; i++) {
        g_autofree char *digits = g_match_info_fetch(match, i + 1);
        scores[i] = (int)g_ascii_strtoll(digits, NULL, 10);
    }
    return count <= most ? count : -1;
}

bool cell_read_game(Notebook *notebook, const char *cell, Reading *reading)
{
    if (!cell[strspn(cell, "#0123456789")])
        return true;
    int book = vocabulary_value(name_key(cell).text, PIECE_GAME);
    if (book < 0)
        return notebook_fail(notebook, N_("I do not know that game."), cell);
    reading->book = (Book)book;
    return true;
}

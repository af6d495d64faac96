#include "bot/grammar/tokens.h"

#include <limits.h>
#include <string.h>

#define WAW "و"

static bool is_among(const char *characters, gunichar character)
{
    return character && g_utf8_strchr(characters, -1, character);
}

static bool is_letter(gunichar character)
{
    return g_unichar_isalpha(character) || character == '_';
}

static const char *end_of_word(const char *at)
{
    bool is_handle = *at == '@';
    for (at = g_utf8_next_char(at);; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool is_within =
            is_among("'`‘’´", character) && is_letter(g_utf8_get_char(g_utf8_next_char(at)));
        if (!is_letter(character) && !g_unichar_ismark(character) && !is_within &&
            !(is_handle && g_ascii_isdigit(*at)))
            return at;
    }
}

/* 0 for one that means nothing here, and '?' for one that nothing accepts. */
static int sign_of(const char *line, const char *at)
{
    static const char *const SIGNS[] = {"&＆", "+＋➕", ",;؛", "/|∕\\", "-➖", ":="};
    gunichar character = g_utf8_get_char(at);
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNS); i++) {
        if (is_among(SIGNS[i], character))
            return SIGNS[i][0];
    }
    if (character == '.')
        return at > line && g_ascii_isdigit(at[-1]) && g_ascii_isdigit(at[1]) ? '.' : 0;
    bool is_idle = is_among(" ()[]{}!¡\"'`‘’´“”«»·․…~", character) || g_unichar_ismark(character) ||
                   g_unichar_type(character) == G_UNICODE_MODIFIER_SYMBOL;
    return is_idle ? 0 : '?';
}

/* The usual names that begin with the letter that also means "and". */
static bool is_name_with_waw(const char *at)
{
    static const char *const NAMES[] = {"وليد",  "وردة", "ورده",  "وريدة", "وفاء", "وسام", "وسيم",
                                        "وسيلة", "وائل", "وئام",  "وداد",  "وديع", "وحيد", "وهيب",
                                        "وهيبة", "وصال", "وجدان", "وناسة", "ولاء", NULL};
    g_autofree char *word = g_strndup(at, (gsize)(end_of_word(at) - at));
    return g_strv_contains(NAMES, word);
}

/* Its `end` is past the character here at least. */
static Token token_at(const char *line, const char *at)
{
    gunichar character = g_utf8_get_char(at);
    Token token = {TOKEN_SIGN, at, g_utf8_next_char(at), false, sign_of(line, at)};
    gunichar next = g_utf8_get_char(token.end);
    if (g_ascii_isdigit(*at)) {
        token.kind = TOKEN_NUMBER;
        token.end = at + strspn(at, "0123456789");
        token.value = (int)MIN(g_ascii_strtoull(at, NULL, 10), INT_MAX);
    } else if (g_str_has_prefix(at, WAW) && (is_letter(next) || g_unichar_ismark(next)) &&
               !is_name_with_waw(at)) {
        token.kind = TOKEN_PREFIX;
    } else if (is_letter(character) || (character == '@' && is_letter(next))) {
        token.kind = TOKEN_WORD;
        token.end = end_of_word(at);
    } else if (token.value == '?' && g_unichar_type(character) == G_UNICODE_OTHER_SYMBOL) {
        token.kind = TOKEN_EMOJI;
    }
    return token;
}

GArray *tokens_of(const char *line)
{
    GArray *tokens = g_array_new(false, false, sizeof(Token));
    const char *last_end = NULL;
    for (const char *at = line; *at;) {
        Token token = token_at(line, at);
        at = token.end;
        if (token.kind == TOKEN_SIGN && !token.value)
            continue;
        token.is_attached = token.start == last_end;
        last_end = token.end;
        g_array_append_val(tokens, token);
    }
    return tokens;
}

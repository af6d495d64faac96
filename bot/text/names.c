#include "bot/text/names.h"

#include <string.h>

enum {
    ZERO_WIDTH_NON_JOINER = 0x200c,
    ZERO_WIDTH_JOINER = 0x200d,
    FULLWIDTH_AT = 0xff20,
    FULLWIDTH_HASH = 0xff03,
    DIVISION_SLASH = 0x2215,
    ONE_DOT_LEADER = 0x2024,
};

/* Letters and symbols that fonts leave blank: the Hangul fillers, and Braille without dots. */
static bool is_blank(gunichar character)
{
    return character == 0x115f || character == 0x1160 || character == 0x3164 ||
           character == 0xffa0 || character == 0x2800 || character == 0x1d159 ||
           g_unichar_isspace(character);
}

/* The character to keep in its place, or 0 for none. */
static gunichar visible_form(gunichar character)
{
    /* Persian spelling and emoji need these two. */
    if (character == ZERO_WIDTH_NON_JOINER || character == ZERO_WIDTH_JOINER)
        return character;
    if (is_blank(character))
        return ' ';
    GUnicodeType type = g_unichar_type(character);
    return type == G_UNICODE_CONTROL || type == G_UNICODE_FORMAT ? 0 : character;
}

static gunichar look_alike(gunichar character, gunichar next)
{
    switch (character) {
    case '[':
        return '(';
    case ']':
        return ')';
    case '@':
        return FULLWIDTH_AT;
    case '#':
        return g_unichar_isalnum(next) ? FULLWIDTH_HASH : character;
    case '/':
        return DIVISION_SLASH;
    case '.': /* apps make a link of mama.dz */
        return g_unichar_isalnum(next) ? ONE_DOT_LEADER : character;
    default:
        return character;
    }
}

static bool is_half_a_flag(gunichar character)
{
    return character >= 0x1f1e6 && character <= 0x1f1ff;
}

static bool clings(gunichar character)
{
    bool is_skin_tone = character >= 0x1f3fb && character <= 0x1f3ff;
    return is_skin_tone || g_unichar_ismark(character) || character == ZERO_WIDTH_JOINER;
}

/* Past what a reader sees as one character. */
static const char *next_glyph(const char *at)
{
    gunichar last = g_utf8_get_char(at);
    at = g_utf8_next_char(at);
    if (is_half_a_flag(last) && is_half_a_flag(g_utf8_get_char(at)))
        at = g_utf8_next_char(at);
    for (; *at && (last == ZERO_WIDTH_JOINER || clings(g_utf8_get_char(at)));
         at = g_utf8_next_char(at))
        last = g_utf8_get_char(at);
    return at;
}

Phrase name_shorten(const char *name, int length)
{
    if (g_utf8_strlen(name, -1) <= length)
        return phrase("%s", name);
    const char *limit = g_utf8_offset_to_pointer(name, length - 1);
    const char *end = name;
    while (next_glyph(end) <= limit)
        end = next_glyph(end);
    return phrase("%.*s…", (int)(end - name), name);
}

Phrase name_initial(const char *name)
{
    return phrase("%.*s", *name ? (int)(next_glyph(name) - name) : 0, name);
}

Phrase name_tidy(const char *raw)
{
    g_autofree char *valid = g_utf8_make_valid(raw ? raw : "", -1);
    g_autoptr(GString) kept = g_string_new(NULL);
    bool visible = false;
    gunichar last = ' ';
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = visible_form(g_utf8_get_char(at));
        if (!character || (character == ' ' && last == ' '))
            continue;
        g_string_append_unichar(kept, last = character);
        visible |= character != ' ' && !g_unichar_iszerowidth(character);
    }
    return name_shorten(visible ? g_strchomp(kept->str) : "", MAX_STORED_NAME_LENGTH);
}

Phrase name_clean(const char *raw)
{
    Phrase tidy = name_tidy(raw);
    g_autoptr(GString) shown = g_string_new(NULL);
    for (const char *at = tidy.text; *at; at = g_utf8_next_char(at))
        g_string_append_unichar(
            shown, look_alike(g_utf8_get_char(at), g_utf8_get_char(g_utf8_next_char(at))));
    return name_shorten(shown->str, MAX_NAME_LENGTH);
}

#include "bot/text/names.h"

enum {
    ZERO_WIDTH_NON_JOINER = 0x200c,
    ZERO_WIDTH_JOINER = 0x200d,
    FULLWIDTH_AT = 0xff20,
    DIVISION_SLASH = 0x2215,
    ELLIPSIS = 0x2026,
};

/* The character to show in its place, or 0 for none. */
static gunichar harmless(gunichar character)
{
    switch (character) {
    case '[':
        return '(';
    case ']':
        return ')';
    case '@':
        return FULLWIDTH_AT;
    case '/':
        return DIVISION_SLASH;
    case ZERO_WIDTH_NON_JOINER: /* Persian spelling and emoji need these two */
    case ZERO_WIDTH_JOINER:
        return character;
    default:
        break;
    }
    if (g_unichar_isspace(character))
        return ' ';
    GUnicodeType type = g_unichar_type(character);
    return type == G_UNICODE_CONTROL || type == G_UNICODE_FORMAT ? 0 : character;
}

Phrase name_clean(const char *raw)
{
    g_autofree char *valid = g_utf8_make_valid(raw ? raw : "", -1);
    gunichar kept[MAX_NAME_LENGTH];
    int length = 0;
    bool visible = false;
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = harmless(g_utf8_get_char(at));
        bool extra_space = character == ' ' && (length == 0 || kept[length - 1] == ' ');
        if (!character || extra_space)
            continue;
        if (length < MAX_NAME_LENGTH) {
            kept[length++] = character;
            visible |= character != ' ' && !g_unichar_iszerowidth(character);
        } else if (character != ' ') {
            kept[length - 1] = ELLIPSIS;
            break;
        }
    }
    Phrase name = {""};
    char *out = name.text;
    for (int i = 0; visible && i < length; i++)
        out += g_unichar_to_utf8(kept[i], out);
    g_strchomp(name.text);
    return name;
}

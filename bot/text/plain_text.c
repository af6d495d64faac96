#include "bot/text/plain_text.h"

#include <glib.h>
#include <stdbool.h>

enum { MINUS_SIGN = 0x2212, ARABIC_COMMA = 0x060c, FULLWIDTH_COMMA = 0xff0c };

char *plain_text(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *out = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_unichar_isdigit(character))
            g_string_append_c(out, (char)('0' + g_unichar_digit_value(character)));
        else if (g_unichar_isspace(character))
            g_string_append_c(out, ' ');
        else if (g_unichar_type(character) == G_UNICODE_DASH_PUNCTUATION || character == MINUS_SIGN)
            g_string_append_c(out, '-');
        else if (character == ARABIC_COMMA || character == FULLWIDTH_COMMA)
            g_string_append_c(out, ',');
        else if (g_unichar_type(character) != G_UNICODE_FORMAT)
            g_string_append_unichar(out, character);
    }
    while (g_string_replace(out, " =", "=", 0) || g_string_replace(out, "= ", "=", 0))
        continue;
    return g_string_free(out, false);
}

#include "bot/text/phrase.h"

#include <inttypes.h>
#include <string.h>

static void cut_partial_character(char *text)
{
    const char *end = NULL;
    if (!g_utf8_validate(text, -1, &end))
        text[end - text] = '\0';
}

void phrase_copy(char *buffer, const char *text, size_t size)
{
    if (g_strlcpy(buffer, text, size) >= size)
        cut_partial_character(buffer);
}

Phrase phrase_va(const char *format, va_list arguments)
{
    Phrase out;
    if (g_vsnprintf(out.text, sizeof out.text, format, arguments) >= (int)sizeof out.text)
        cut_partial_character(out.text);
    return out;
}

Phrase phrase(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Phrase out = phrase_va(format, arguments);
    va_end(arguments);
    return out;
}

Phrase phrase_bold(const char *text)
{
    return phrase(MARK_BOLD "%s" MARK_END, text);
}

Phrase phrase_mention(const char *text, int64_t user_id)
{
    return phrase(MARK_MENTION "%" PRId64 ":%s" MARK_END, user_id, text);
}

Phrase phrase_isolated(const char *text)
{
    return phrase(FIRST_STRONG_ISOLATE "%s" END_ISOLATE, text);
}

/* The isolate should be enough, but FriBidi 1.0.8 lets an Arabic word reach the digits within. */
Phrase phrase_left_to_right(const char *text)
{
    return phrase(LEFT_TO_RIGHT_ISOLATE LEFT_TO_RIGHT_MARK "%s" LEFT_TO_RIGHT_MARK END_ISOLATE,
                  text);
}

Phrase phrase_plain(const char *text)
{
    Phrase out = phrase("%s", text);
    char *to = out.text;
    for (const char *from = out.text; *from; from++) {
        if (*from == *MARK_MENTION)
            from += strspn(from + 1, "0123456789") + (strchr(from, ':') ? 1 : 0);
        else if (*from != *MARK_BOLD && *from != *MARK_END)
            *to++ = *from;
    }
    *to = '\0';
    return out;
}

size_t phrase_utf16_length(const char *text)
{
    size_t length = 0;
    for (; *text; text = g_utf8_next_char(text))
        length += g_utf8_get_char(text) > 0xffff ? 2 : 1;
    return length;
}

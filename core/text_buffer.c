#include "core/text_buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

TextBuffer text_buffer_on(char *buffer, size_t size)
{
    *buffer = '\0';
    return (TextBuffer){buffer, size};
}

static void advance(TextBuffer *out, size_t length)
{
    if (length < out->room) {
        out->end += length;
        out->room -= length;
    } else {
        out->room = 0;
    }
    *out->end = '\0';
}

void text_buffer_put(TextBuffer *out, const char *piece)
{
    size_t length = strlen(piece);
    if (length < out->room)
        memcpy(out->end, piece, length + 1);
    advance(out, length);
}

void text_buffer_add(TextBuffer *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(out->end, out->room, format, arguments);
    va_end(arguments);
    advance(out, (size_t)length);
}

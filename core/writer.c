#include "core/writer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Writer writer_on(char *buffer, size_t size)
{
    *buffer = '\0';
    return (Writer){buffer, size};
}

static void advance(Writer *writer, size_t length)
{
    if (length < writer->room) {
        writer->end += length;
        writer->room -= length;
    } else {
        writer->room = 0;
    }
    *writer->end = '\0';
}

void writer_put(Writer *writer, const char *piece)
{
    size_t length = strlen(piece);
    if (length < writer->room)
        memcpy(writer->end, piece, length + 1);
    advance(writer, length);
}

void writer_add(Writer *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(writer->end, writer->room, format, arguments);
    va_end(arguments);
    advance(writer, (size_t)length);
}

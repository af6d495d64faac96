/* Text built piece by piece in a buffer of a fixed size. */
#pragma once

#include <stddef.h>

typedef struct {
    char *end;   /* of the text so far, at its NUL */
    size_t room; /* from there on; 0 once a piece has not fitted */
} TextBuffer;

/* Starts an empty text in a buffer of at least one byte. */
TextBuffer text_buffer_on(char *buffer, size_t size);

/* A piece that does not fit is left out whole, and so is all that follows: half of one could be
 * read as something else. */
void text_buffer_put(TextBuffer *out, const char *piece);
void text_buffer_add(TextBuffer *out, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* A typed line, cut into words, numbers and signs. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    TOKEN_WORD,
    TOKEN_PREFIX, /* the و that may begin a name, or be Arabic's "and" */
    TOKEN_NUMBER,
    TOKEN_SIGN,
    TOKEN_EMOJI,
} TokenKind;

typedef struct {
    TokenKind kind;
    const char *start; /* within the line */
    const char *end;
    bool is_attached; /* nothing stands between it and the token before */
    int value;        /* a number, at most INT_MAX; or a sign as its usual ASCII character */
} Token;

/* Brackets, quotes and full stops are left out. The line must be valid UTF-8, with ASCII digits
 * and dashes. The caller frees the array of Token. */
GArray *tokens_of(const char *line);

/* The words of a score line, in every language at once: families mix them. */
#pragma once

#include <glib.h>

#include "bot/grammar/piece.h"
#include <stdbool.h>

typedef struct {
    PieceKind kind;
    int value; /* a Book, a Side, a month from 1, or a number of days */
} Keyword;

/* What the words with this name_key() can mean: an array of Keyword that lasts for good, or NULL.
 */
const GArray *vocabulary_find(const char *key);

/* The value of its first meaning of this kind, or -1. */
int vocabulary_value(const char *key, PieceKind kind);

static inline bool vocabulary_means(const char *key, PieceKind kind)
{
    return vocabulary_value(key, kind) >= 0;
}
